import{a as o,b as r}from"./chunk-W5ABSNYO.js";import"./chunk-ADE547YE.js";export{o as openInvitation,r as shortInvitation};
