import{a as o,b as r}from"./chunk-FKUBM23L.js";import"./chunk-QODUTAJX.js";export{o as openInvitation,r as shortInvitation};
