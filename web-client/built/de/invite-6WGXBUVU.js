import{a as o,b as r}from"./chunk-Y7NRPEW3.js";import"./chunk-MXHYWQ7G.js";export{o as openInvitation,r as shortInvitation};
