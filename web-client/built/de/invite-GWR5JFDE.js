import{a as o,b as r}from"./chunk-IP3GZW3H.js";import"./chunk-CFPPGTSK.js";export{o as openInvitation,r as shortInvitation};
