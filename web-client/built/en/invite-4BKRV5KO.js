import{a as o,b as r}from"./chunk-TYPH2VTC.js";import"./chunk-EVX5IAPE.js";export{o as openInvitation,r as shortInvitation};
