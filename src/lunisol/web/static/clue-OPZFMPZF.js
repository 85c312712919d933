import{a,b}from"./chunk-ZR3342FU.js";import"./chunk-DP62NCDT.js";export{a as clueLines,b as showClue};
