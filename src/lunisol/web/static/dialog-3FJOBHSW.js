import{a,b,c,d}from"./chunk-BJYDPVA6.js";import"./chunk-JYVKIAIZ.js";import"./chunk-VKGTYICG.js";import"./chunk-4BNKD4TC.js";export{d as ConfirmButton,b as Dialog,c as confirm,a as openDialog};
