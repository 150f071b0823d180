import{a as o,b as r}from"./chunk-SILX2NNM.js";import"./chunk-IQBURMD2.js";export{r as differences,o as presetSays};
