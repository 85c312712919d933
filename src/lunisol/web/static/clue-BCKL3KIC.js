import{a,b}from"./chunk-UFTKLE3P.js";import"./chunk-2PZNZGEV.js";export{a as clueLines,b as showClue};
