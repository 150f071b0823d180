import{a as o,b as r}from"./chunk-LOXQ7PIB.js";import"./chunk-YL237NOC.js";export{o as openInvitation,r as shortInvitation};
