import{c as a,d as b,e as c,f as d}from"./chunk-6N25OGKN.js";import"./chunk-35P6ZKRG.js";import"./chunk-2F6QJASG.js";export{c as LoadedPage,b as Page,d as Redirect,a as mount};
