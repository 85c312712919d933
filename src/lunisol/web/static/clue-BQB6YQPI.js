import{a,b}from"./chunk-WFDGULRK.js";import"./chunk-T5FNNVWY.js";export{a as clueLines,b as showClue};
