import{a as o,b as r}from"./chunk-EVBIBQSX.js";import"./chunk-P5LYM6OH.js";export{o as openInvitation,r as shortInvitation};
