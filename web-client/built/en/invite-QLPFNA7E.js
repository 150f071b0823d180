import{a as o,b as r}from"./chunk-VAJ3ZKH3.js";import"./chunk-4YUCCWW7.js";export{o as openInvitation,r as shortInvitation};
