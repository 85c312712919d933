import{a,b}from"./chunk-5SCV3I4F.js";import"./chunk-5JAEGLZZ.js";export{a as clueLines,b as showClue};
