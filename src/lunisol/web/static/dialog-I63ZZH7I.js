import{a,b,c,d}from"./chunk-7XXIF7IL.js";import"./chunk-HRIYKAJT.js";import"./chunk-BNTACEJ6.js";import"./chunk-OGYMLCFD.js";export{d as ConfirmButton,b as Dialog,c as confirm,a as openDialog};
