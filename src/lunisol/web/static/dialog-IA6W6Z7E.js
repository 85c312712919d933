import{a,b,c}from"./chunk-2VDC6BMD.js";import"./chunk-IBDVFOXK.js";import"./chunk-35P6ZKRG.js";import"./chunk-2F6QJASG.js";export{b as Dialog,c as confirm,a as openDialog};
