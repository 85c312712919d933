import{a,b,c}from"./chunk-KDNXS2DE.js";import"./chunk-C6JG35N7.js";export{c as banner,b as showAboveBoard,a as watchOpenRooms};
