import{a as o,b as r}from"./chunk-LMM37ZFV.js";import"./chunk-BKWHNXXP.js";export{o as openInvitation,r as shortInvitation};
