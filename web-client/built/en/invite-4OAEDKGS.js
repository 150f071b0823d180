import{a as o,b as r}from"./chunk-XRJMREWQ.js";import"./chunk-YD6EMWN7.js";export{o as openInvitation,r as shortInvitation};
