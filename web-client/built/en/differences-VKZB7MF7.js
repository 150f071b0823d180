import{a as o,b as r}from"./chunk-INKD66G5.js";import"./chunk-YD6EMWN7.js";export{r as differences,o as presetSays};
