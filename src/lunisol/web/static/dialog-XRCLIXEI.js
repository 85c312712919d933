import{a,b,c,d}from"./chunk-XREAZC6Z.js";import"./chunk-7QYXAWV3.js";import"./chunk-TWCGDB5J.js";import"./chunk-QHV7VMMX.js";export{d as ConfirmButton,b as Dialog,c as confirm,a as openDialog};
