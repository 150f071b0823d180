import{a as o,b as r}from"./chunk-GBVOH7RK.js";import"./chunk-XWYVC4AR.js";export{r as differences,o as presetSays};
