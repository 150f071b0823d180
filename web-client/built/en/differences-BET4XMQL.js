import{a as o,b as r}from"./chunk-MMI6CMQ2.js";import"./chunk-QODUTAJX.js";export{r as differences,o as presetSays};
