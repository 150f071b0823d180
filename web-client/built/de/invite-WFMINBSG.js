import{a as o,b as r}from"./chunk-UHGHNKLH.js";import"./chunk-ZWEWO5MK.js";export{o as openInvitation,r as shortInvitation};
