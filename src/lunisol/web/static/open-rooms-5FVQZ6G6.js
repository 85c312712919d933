import{a,b}from"./chunk-RGALFMHS.js";import"./chunk-RUJ4EJLN.js";export{b as showAboveBoard,a as showOpenRooms};
