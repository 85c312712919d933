import{a,b,c,d}from"./chunk-RGGUVLTR.js";import"./chunk-472IMUPY.js";import"./chunk-J67Q3F7J.js";import"./chunk-446VJVY6.js";export{d as ConfirmButton,b as Dialog,c as confirm,a as openDialog};
