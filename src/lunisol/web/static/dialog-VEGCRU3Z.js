import{a,b,c,d}from"./chunk-Y7FR7FAJ.js";import"./chunk-G63FRI7T.js";import"./chunk-RMQWHIN5.js";import"./chunk-PBIVZ5A3.js";export{d as ConfirmButton,b as Dialog,c as confirm,a as openDialog};
