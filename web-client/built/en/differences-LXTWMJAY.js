import{a as o,b as r}from"./chunk-PJANHGQW.js";import"./chunk-RCKMMWXQ.js";export{r as differences,o as presetSays};
