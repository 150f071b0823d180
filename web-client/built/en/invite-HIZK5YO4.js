import{a as o,b as r}from"./chunk-MULSHI2N.js";import"./chunk-IF3VFS4K.js";export{o as openInvitation,r as shortInvitation};
