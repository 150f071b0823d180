// The cards that picture Gin Rummy on the start page.

export const pictures = { gin: ["AC", "AH", "AS"] };
