import{a as o,b as r}from"./chunk-AYYSUP6A.js";import"./chunk-GV6TAN66.js";export{r as differences,o as presetSays};
