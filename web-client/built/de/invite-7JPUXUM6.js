import{a as o,b as r}from"./chunk-BS4ME3HG.js";import"./chunk-RDAT234H.js";export{o as openInvitation,r as shortInvitation};
