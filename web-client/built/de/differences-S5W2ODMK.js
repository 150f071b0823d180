import{a as o,b as r}from"./chunk-UMLU5BDC.js";import"./chunk-MXHYWQ7G.js";export{r as differences,o as presetSays};
