import{a as o,b as r}from"./chunk-26GXHJYX.js";import"./chunk-HCUKFZ67.js";export{o as openInvitation,r as shortInvitation};
