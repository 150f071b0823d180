import{a as o,b as r}from"./chunk-4XO72SDD.js";import"./chunk-VBAM6L5N.js";export{r as differences,o as presetSays};
