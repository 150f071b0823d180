import{a as o,b as r}from"./chunk-PEWRBNXA.js";import"./chunk-MMACOCQE.js";export{o as openInvitation,r as shortInvitation};
