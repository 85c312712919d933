import{c as a,d as b,e as c,f as d}from"./chunk-DBWVSOOL.js";import"./chunk-2W3P43QV.js";import"./chunk-VGUYVEYH.js";export{c as LoadedPage,b as Page,d as Redirect,a as mount};
