import{a,b,c,d}from"./chunk-I5N2ALAL.js";import"./chunk-4HC2GAD2.js";import"./chunk-Y7YDXLNM.js";import"./chunk-5FPNWAPW.js";export{d as ConfirmButton,b as Dialog,c as confirm,a as openDialog};
