import{a as o,b as r}from"./chunk-BEF4TLC3.js";import"./chunk-M5BARZCV.js";export{r as differences,o as presetSays};
