import{a as o,b as r}from"./chunk-XJ2WTF5Y.js";import"./chunk-EWKENNJK.js";export{o as openInvitation,r as shortInvitation};
