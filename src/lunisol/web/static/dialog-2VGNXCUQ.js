import{a,b,c,d}from"./chunk-4CBT27NO.js";import"./chunk-LXFQUDVI.js";import"./chunk-E5U76ZRY.js";import"./chunk-SA3HGCPU.js";export{d as ConfirmButton,b as Dialog,c as confirm,a as openDialog};
