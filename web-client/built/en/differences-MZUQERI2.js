import{a as o,b as r}from"./chunk-CVBKENKM.js";import"./chunk-4YUCCWW7.js";export{r as differences,o as presetSays};
