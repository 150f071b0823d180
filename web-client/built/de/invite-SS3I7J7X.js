import{a as o,b as r}from"./chunk-UMN236EJ.js";import"./chunk-GHHCQTYL.js";export{o as openInvitation,r as shortInvitation};
