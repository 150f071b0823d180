import{a as o,b as r}from"./chunk-3AIZ65QI.js";import"./chunk-EWKENNJK.js";export{r as differences,o as presetSays};
