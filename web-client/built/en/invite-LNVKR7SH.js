import{a as o,b as r}from"./chunk-7EVFNCHN.js";import"./chunk-RCKMMWXQ.js";export{o as openInvitation,r as shortInvitation};
