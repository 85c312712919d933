import{a,b}from"./chunk-J3KDLQTM.js";import"./chunk-63TT2YF4.js";export{a as clueLines,b as showClue};
