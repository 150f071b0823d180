import{a as o,b as r}from"./chunk-JJ2EMLR5.js";import"./chunk-5DKDAOAP.js";export{o as openInvitation,r as shortInvitation};
