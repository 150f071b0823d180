// The cards that picture the Rommé family on the start page.

export const pictures = {
  romme: ["QH", "KH", "JK"],
  classic: ["5S", "6S", "7S"],
  family: ["JD", "QC", "KH"],
  klopfen: [null, null, "QD"],
};
