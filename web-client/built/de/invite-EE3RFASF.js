import{a as o,b as r}from"./chunk-NOTSJ3IL.js";import"./chunk-GV6TAN66.js";export{o as openInvitation,r as shortInvitation};
