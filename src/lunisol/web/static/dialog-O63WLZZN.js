import{a,b,c}from"./chunk-TP4JLETW.js";import"./chunk-H2XXWOIU.js";import"./chunk-DI62G652.js";import"./chunk-3R7IHA7P.js";export{b as Dialog,c as confirm,a as openDialog};
