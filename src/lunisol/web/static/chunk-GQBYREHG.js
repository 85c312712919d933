import{h as n}from"./chunk-GDHEU4GM.js";function o(r){return n(()=>crypto.getRandomValues(new Uint32Array(4)).join("-"),[JSON.stringify(r)])}export{o as a};
