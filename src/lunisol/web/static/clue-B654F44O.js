import{a,b}from"./chunk-W2KH23CZ.js";import"./chunk-4MTFXFRN.js";export{a as clueLines,b as showClue};
