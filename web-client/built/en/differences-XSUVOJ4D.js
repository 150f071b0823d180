import{a as o,b as r}from"./chunk-ALVWHC7A.js";import"./chunk-YL237NOC.js";export{r as differences,o as presetSays};
