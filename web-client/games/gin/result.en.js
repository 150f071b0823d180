// The words for Gin Rummy's results, in English.

/** @type {Record<"endings" | "notes" | "marks", Record<string, string>>} */
export default {
  endings: { gin: "Gin!", undercut: "Undercut!", stock: "The stock ran low", stalemate: "Stalemate" },
  notes: {
    gin: "A hand without deadwood gains the other’s deadwood, and the bonus.",
    knock: "The knocker had less deadwood, and gains the difference.",
    undercut: "The knocker did not have less deadwood, so the other gains the difference and the bonus.",
    stock: "Nobody knocked, so nobody scores.",
    stalemate: "Play has stopped moving, so nobody scores.",
  },
  marks: { gin: "Gin", undercut: "Undercut" },
};
