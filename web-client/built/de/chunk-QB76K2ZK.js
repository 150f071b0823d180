import{a as e}from"./chunk-MMACOCQE.js";var t={};e(t,{layout:()=>n});function n({jokers:c},r){let o=r>=5?2:1;return{decks:o,jokers:Number(c)*o,cards:r===2?13:7}}export{n as a,t as b};
