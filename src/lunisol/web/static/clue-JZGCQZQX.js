import{a,b}from"./chunk-KMCQAZI4.js";import"./chunk-JW6XA6JW.js";export{a as clueLines,b as showClue};
