// The words for invitations and personal links, in English.

export default {
  invite: "Invite friends",
  link: "Link",
  copyLink: "Copy link",
  copied: "Copied",
  qrCode: "QR code",
  onlyHere: "This link works on this computer only.",
  temporary: "This table’s address changes each time, and this link ends with it.",
  personalLink: "My personal link",
  personalLinkHow:
    "This link brings you back to this table as yourself, on any device. Bookmark it or send it to yourself. Give it to nobody else: whoever has it plays as you.",
  moveSeat: "Move to another device",
  moveCode: "One-time code",
  /** @param {number} n */
  moveHow: (n) =>
    `Scan, open or type this on your other device within ${n} minutes. Whoever does gets your seat, and this device and your old personal link lose it.`,
};
