import{a,b,c}from"./chunk-QGQ2ZZ2E.js";import"./chunk-XHZAEI7N.js";import"./chunk-2W3P43QV.js";import"./chunk-VGUYVEYH.js";export{b as Dialog,c as confirm,a as openDialog};
