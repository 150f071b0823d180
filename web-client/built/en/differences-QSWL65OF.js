import{a as o,b as r}from"./chunk-KIAEOF7J.js";import"./chunk-EVX5IAPE.js";export{r as differences,o as presetSays};
