import{a as o,b as r}from"./chunk-KKLYRGJD.js";import"./chunk-IF3VFS4K.js";export{r as differences,o as presetSays};
