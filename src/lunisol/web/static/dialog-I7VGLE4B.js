import{a,b,c}from"./chunk-TW2DHQ7K.js";import"./chunk-PFLV632Y.js";import"./chunk-ARWMSQCG.js";import"./chunk-HQILLUDB.js";export{b as Dialog,c as confirm,a as openDialog};
