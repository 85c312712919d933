import{a,b}from"./chunk-GYX3E7NW.js";import"./chunk-RUJ4EJLN.js";export{a as clueLines,b as showClue};
