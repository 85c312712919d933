import{a,b,c}from"./chunk-BEFY6JSK.js";import"./chunk-CAZQZ3K4.js";import"./chunk-B3ZODCUM.js";import"./chunk-XJCJ4S4K.js";export{b as Dialog,c as confirm,a as openDialog};
