import{a as o,b as r}from"./chunk-FO7IUDNZ.js";import"./chunk-5DKDAOAP.js";export{r as differences,o as presetSays};
