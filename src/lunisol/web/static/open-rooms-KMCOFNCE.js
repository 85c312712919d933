import{a,b,c}from"./chunk-G5Z6TUYE.js";import"./chunk-TGYUQN6G.js";export{c as banner,b as showAboveBoard,a as watchOpenRooms};
