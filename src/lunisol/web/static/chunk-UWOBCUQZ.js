import{i as n}from"./chunk-ZGLFNNLD.js";function o(r){return n(()=>crypto.getRandomValues(new Uint32Array(4)).join("-"),[JSON.stringify(r)])}export{o as a};
