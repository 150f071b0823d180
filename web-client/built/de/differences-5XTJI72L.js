import{a as o,b as r}from"./chunk-G7LVZX52.js";import"./chunk-RDAT234H.js";export{r as differences,o as presetSays};
