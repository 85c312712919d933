import{a,b,c}from"./chunk-APWU75WX.js";import"./chunk-I5PGDI6B.js";export{c as banner,b as showAboveBoard,a as watchOpenRooms};
