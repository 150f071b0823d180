import{a as o,b as r}from"./chunk-3MH2RLPG.js";import"./chunk-3IULJCQD.js";export{r as differences,o as presetSays};
