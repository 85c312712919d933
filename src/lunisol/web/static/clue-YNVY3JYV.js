import{a,b}from"./chunk-HV7H5LDI.js";import"./chunk-I5PGDI6B.js";export{a as clueLines,b as showClue};
