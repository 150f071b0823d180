import{a as o,b as r}from"./chunk-QCAGYHRA.js";import"./chunk-BKWHNXXP.js";export{r as differences,o as presetSays};
