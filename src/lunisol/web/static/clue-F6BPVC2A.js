import{a,b}from"./chunk-BIH4XFZR.js";import"./chunk-TGYUQN6G.js";export{a as clueLines,b as showClue};
