import{a as o,b as r}from"./chunk-ISX3QVFT.js";import"./chunk-ADE547YE.js";export{r as differences,o as presetSays};
