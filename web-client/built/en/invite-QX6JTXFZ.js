import{a as o,b as r}from"./chunk-HVAB2WAL.js";import"./chunk-32TCEVTK.js";export{o as openInvitation,r as shortInvitation};
