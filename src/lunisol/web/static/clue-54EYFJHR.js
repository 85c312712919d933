import{a,b}from"./chunk-5RBNR4U6.js";import"./chunk-C6JG35N7.js";export{a as clueLines,b as showClue};
