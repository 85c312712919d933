import{a,b,c,d}from"./chunk-AHGIATCJ.js";import"./chunk-QGYAPPX2.js";import"./chunk-FJG6X6FO.js";import"./chunk-RTUB4YAR.js";export{c as LoadedPage,b as Page,d as Redirect,a as mount};
