import{a as o,b as r}from"./chunk-2FZ5KGMS.js";import"./chunk-IQBURMD2.js";export{o as openInvitation,r as shortInvitation};
