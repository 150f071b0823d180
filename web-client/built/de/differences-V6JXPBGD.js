import{a as o,b as r}from"./chunk-RBH5SBFW.js";import"./chunk-CFPPGTSK.js";export{r as differences,o as presetSays};
