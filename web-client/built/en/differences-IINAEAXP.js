import{a as o,b as r}from"./chunk-DJNEXH5S.js";import"./chunk-32TCEVTK.js";export{r as differences,o as presetSays};
