import{a,b}from"./chunk-RY3BKKH3.js";import"./chunk-OB43VAR6.js";export{a as clueLines,b as showClue};
