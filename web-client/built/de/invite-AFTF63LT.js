import{a as o,b as r}from"./chunk-ZJCUEZES.js";import"./chunk-RM6ACZCL.js";export{o as openInvitation,r as shortInvitation};
