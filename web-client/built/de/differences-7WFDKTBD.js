import{a as o,b as r}from"./chunk-MHQB5OLY.js";import"./chunk-ALSCTDQI.js";export{r as differences,o as presetSays};
