import{a,b,c}from"./chunk-ZRB5IGD7.js";import"./chunk-SVJAF6RU.js";export{c as banner,b as showAboveBoard,a as watchOpenRooms};
