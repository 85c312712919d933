import{a,b,c,d}from"./chunk-AUCS3YUW.js";import"./chunk-WFVDZ42U.js";import"./chunk-NHRRGF7S.js";import"./chunk-RLL7EQ7J.js";export{c as LoadedPage,b as Page,d as Redirect,a as mount};
