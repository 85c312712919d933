import{c as a,d as b,e as c,f as d}from"./chunk-MEAQCHZV.js";import"./chunk-DI62G652.js";import"./chunk-3R7IHA7P.js";export{c as LoadedPage,b as Page,d as Redirect,a as mount};
