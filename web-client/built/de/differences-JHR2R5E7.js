import{a as o,b as r}from"./chunk-X6CQ637I.js";import"./chunk-P5LYM6OH.js";export{r as differences,o as presetSays};
