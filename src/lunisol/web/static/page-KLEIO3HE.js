import{a,b,c,d}from"./chunk-JJZM66PW.js";import"./chunk-S5XD2VXP.js";import"./chunk-B3ZODCUM.js";import"./chunk-XJCJ4S4K.js";export{c as LoadedPage,b as Page,d as Redirect,a as mount};
