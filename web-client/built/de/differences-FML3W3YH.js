import{a as o,b as r}from"./chunk-XZQ5DCWI.js";import"./chunk-MMACOCQE.js";export{r as differences,o as presetSays};
