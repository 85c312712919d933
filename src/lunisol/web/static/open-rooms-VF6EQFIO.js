import{a,b}from"./chunk-DGWF6EMT.js";import"./chunk-JW6XA6JW.js";export{b as showAboveBoard,a as showOpenRooms};
