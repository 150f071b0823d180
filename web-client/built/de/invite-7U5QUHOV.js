import{a as o,b as r}from"./chunk-IMF3HPDO.js";import"./chunk-M5BARZCV.js";export{o as openInvitation,r as shortInvitation};
