// The words about asking for a seat, and about absence, in German.

/** @type {typeof import("./notices.en.js").default} */
export default {
  youWatch: "Du schaust zu.",
  youSitOut: "Du hast gerade keinen Platz.",
  canLetIn: (names) => `${names} kann dich hereinlassen.`,
  canLetInSoon: (host, names, when) => `${host} (Gastgeber) ist nicht da. ${names} kann dich ${when} hereinlassen.`,
  nobodyAnswers:
    "Niemand ist da, der dich hereinlassen kann. Bitte jemanden vom Tisch, ihn zu öffnen, oder nimm deinen persönlichen Link.",
  joinAsNew: "Lieber einen freien Platz nehmen",
  wantsSeat: (name) => `${name} möchte mitspielen.`,
  wantsBack: (name) => `Jemand möchte als ${name} an den Tisch zurück.`,
  moreAsks: (n) => `(und ${n} weitere)`,
  admit: "Zulassen",
  decline: "Ablehnen",
  whichSeat: (name) => `Welcher Platz für ${name}?`,
  onNewSeat: "Ein freier oder neuer Platz",
  inPlaceOfBot: (name) => `Anstelle von Bot ${name}`,
  inPlaceOf: (name) => `Anstelle von ${name} (nicht da)`,
  giveBack: (name) => `Den Platz von ${name} zurückgeben`,
  checkWho: "Wer den Platz eines Menschen bekommt, sieht dessen Karten. Vergewissere dich also, wer da fragt.",
  noWayIn: "Auf jedem Platz sitzt ein Mensch. Erst müsste jemand gehen oder aussetzen.",
  standInSoon: (name, n) => `${name} ist gerade nicht da. In ${n}\u00a0s springt ein Bot ein.`,
  wait: "Warten",
  botNow: "Bot jetzt",
  botPlaysForYou: "Ein Bot spielt für dich.",
  back: "Bin wieder da",
  youShare: "Der Tisch hat auf dich gewartet. Bis du etwas tust, dürfen die anderen, was sonst nur du darfst.",
  waitForStart: (names) => `Du bist dabei. ${names} startet die Partie.`,
  hostAway: (host) => `Du bist dabei, aber ${host} (Gastgeber) ist nicht da.`,
  youStartSoon: (host, when) => `${host} (Gastgeber) ist nicht da. Du kannst ${when} selbst starten.`,
};
