// The pack and the table of the minimal game that both peers host: Rommé's sizes, with nothing but draw and discard.

export const SEATS = 4;
export const HAND_SIZE = 13;

const deck = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
export const PACK = [...deck, ...deck, "JK", "JK"];
