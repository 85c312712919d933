import{a,b,c}from"./chunk-S4ZLVSG3.js";import"./chunk-5MM6FWWV.js";import"./chunk-FJG6X6FO.js";import"./chunk-RTUB4YAR.js";export{b as Dialog,c as confirm,a as openDialog};
