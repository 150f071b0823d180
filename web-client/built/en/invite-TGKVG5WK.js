import{a as o,b as r}from"./chunk-LWN4WI6X.js";import"./chunk-XWYVC4AR.js";export{o as openInvitation,r as shortInvitation};
