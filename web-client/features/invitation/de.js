// The words for invitations and personal links, in German.

/** @type {typeof import("./en.js").default} */
export default {
  invite: "Freunde einladen",
  link: "Link",
  copyLink: "Link kopieren",
  copied: "Kopiert",
  qrCode: "QR-Code",
  onlyHere: "Dieser Link funktioniert nur auf diesem Computer.",
  temporary: "Die Adresse dieses Tischs wechselt jedes Mal, und mit ihr endet dieser Link.",
  personalLink: "Persönlicher Link",
  personalLinkHow:
    "Mit diesem Link kommst du auf jedem Gerät als du selbst an diesen Tisch zurück. Setz ein Lesezeichen oder schick ihn dir. Gib ihn nicht weiter: Wer ihn hat, spielt in deinem Namen.",
  moveSeat: "Gerät wechseln",
  moveCode: "Einmalcode",
  moveHow: (n) =>
    `Öffne den Link innerhalb von ${n} Minuten auf deinem anderen Gerät oder gib dort den Code ein. Wer das tut, bekommt deinen Platz. Dieses Gerät und dein alter persönlicher Link verlieren ihn.`,
};
