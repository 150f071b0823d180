import{a as o,b as r}from"./chunk-6LPH65JT.js";import"./chunk-GHHCQTYL.js";export{r as differences,o as presetSays};
