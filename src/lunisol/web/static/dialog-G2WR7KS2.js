import{a,b,c}from"./chunk-RZ7SXTDR.js";import"./chunk-ELRMS7SF.js";import"./chunk-NHRRGF7S.js";import"./chunk-RLL7EQ7J.js";export{b as Dialog,c as confirm,a as openDialog};
