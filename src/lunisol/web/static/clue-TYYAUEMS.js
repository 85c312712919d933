import{a,b}from"./chunk-FQ5XGVE7.js";import"./chunk-QGLWUJZD.js";export{a as clueLines,b as showClue};
