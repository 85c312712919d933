import{a,b}from"./chunk-M6FBKFU7.js";import"./chunk-SVJAF6RU.js";export{a as clueLines,b as showClue};
