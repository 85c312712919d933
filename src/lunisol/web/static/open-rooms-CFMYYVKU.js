import{a,b,c}from"./chunk-2RL37WSO.js";import"./chunk-5JAEGLZZ.js";export{c as banner,b as showAboveBoard,a as watchOpenRooms};
