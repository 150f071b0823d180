import{a as o,b as r}from"./chunk-NIHEJVZL.js";import"./chunk-HCUKFZ67.js";export{r as differences,o as presetSays};
