import{R as e,W as r}from"./chunk-T5FNNVWY.js";function m(){return Promise.race([r(),new Promise(t=>setTimeout(t,e))])}export{m as a};
