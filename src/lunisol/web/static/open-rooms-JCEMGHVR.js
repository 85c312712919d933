import{a,b,c}from"./chunk-S6SYWEOG.js";import"./chunk-QGLWUJZD.js";export{c as banner,b as showAboveBoard,a as watchOpenRooms};
