import{a,b,c}from"./chunk-SOO67ZZI.js";import"./chunk-B5HQR7CW.js";import"./chunk-HUS3P7CR.js";import"./chunk-R3ZUWZN7.js";export{b as Dialog,c as confirm,a as openDialog};
