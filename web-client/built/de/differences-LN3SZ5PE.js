import{a as o,b as r}from"./chunk-NMQ5WF7E.js";import"./chunk-ZWEWO5MK.js";export{r as differences,o as presetSays};
