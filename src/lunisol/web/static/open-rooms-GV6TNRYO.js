import{a,b}from"./chunk-OBW5R6AJ.js";import"./chunk-4MTFXFRN.js";export{b as showAboveBoard,a as showOpenRooms};
