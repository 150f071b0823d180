// The cards that picture 500 Rum on the start page.

export const pictures = { rum500: ["8D", "9D", "TD"] };
