import{a as o,b as r}from"./chunk-Z2RNGKTQ.js";import"./chunk-RM6ACZCL.js";export{r as differences,o as presetSays};
