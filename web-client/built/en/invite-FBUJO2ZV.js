import{a as o,b as r}from"./chunk-VCKFYB72.js";import"./chunk-3IULJCQD.js";export{o as openInvitation,r as shortInvitation};
