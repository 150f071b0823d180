import{a as o,b as r}from"./chunk-HX76PNCG.js";import"./chunk-VBAM6L5N.js";export{o as openInvitation,r as shortInvitation};
