import{a as o,b as r}from"./chunk-23Z3X3DA.js";import"./chunk-ALSCTDQI.js";export{o as openInvitation,r as shortInvitation};
