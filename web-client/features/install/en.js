// The words of the offer to install the page, in English.

export default {
  offer: "Put Rummy Table on your home screen, and the next game is one tap away.",
  onIphone: "Tap Share, then Add to Home Screen.",
  bringTable: "If this table is missing there, paste your personal link into the field for codes.",
  install: "Install",
  no: "No, thanks",
};
