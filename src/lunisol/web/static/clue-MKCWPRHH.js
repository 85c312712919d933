import{a,b}from"./chunk-WK4CBOXO.js";import"./chunk-7NQP4NSF.js";export{a as clueLines,b as showClue};
