import{a,b}from"./chunk-DZXAFT5Q.js";import"./chunk-M35DZR3G.js";export{a as clueLines,b as showClue};
