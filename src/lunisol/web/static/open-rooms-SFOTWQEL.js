import{a,b,c}from"./chunk-RKKTJO36.js";import"./chunk-DP62NCDT.js";export{c as banner,b as showAboveBoard,a as watchOpenRooms};
