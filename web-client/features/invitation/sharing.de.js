// The words for inviting from the server's own computer, in German.

/** @type {typeof import("./sharing.en.js").default} */
export default {
  atHome: "Zu Hause einladen",
  overInternet: "Übers Internet einladen",
  stop: "Fürs Internet schließen",
  whoseServers: "Übers Internet läuft das Spiel über die Server von Tailscale oder Cloudflare.",
  hereOnly: "Für einen anderen Browser auf diesem Computer",
  noNetwork: "Kein Heimnetz gefunden. Verbinde diesen Computer mit deinem WLAN und versuch es noch einmal.",
  opening: "Der Weg übers Internet wird geöffnet…",
  approve: "Tailscale braucht einmalig deine Zustimmung.",
  approveLink: "Funnel erlauben",
  failed: "Das hat nicht geklappt und wird gleich wieder versucht. Ist dieser Computer online?",
  needsProgram: "Dafür brauchst du eines von zwei kostenlosen Programmen. Drück danach noch einmal auf den Knopf.",
  getTailscale: "Mit fester Adresse: Installiere Tailscale und melde dich an:",
  signIn: "Mit fester Adresse: Starte Tailscale und melde dich an.",
  getCloudflared: "Ohne Konto: Installiere cloudflared:",
  typeThis: {
    windows: "Ohne Konto: Öffne PowerShell und tippe",
    mac: "Ohne Konto, falls du Homebrew hast: Öffne das Terminal und tippe",
  },
  terms: {
    home: "Dieser Link gilt in deinem Heimnetz, und das Spiel bleibt dort. Falls eine Firewall fragt, erlaube es.",
    tailscale:
      "Das Spiel läuft über die Server von Tailscale, die es nicht mitlesen können. Diese Adresse bleibt. Beim ersten Mal kann es zehn Minuten dauern, bis sie geht.",
    cloudflare:
      "Das Spiel läuft über die Server von Cloudflare, die es mitlesen können. Beim nächsten Mal ist die Adresse eine andere.",
  },
  stayOn: "Dieser Computer muss eingeschaltet und wach bleiben, solange ihr spielt.",
  alsoAtHome: "Zu Hause geht auch:",
  ownLinks: "Unter einer neuen Adresse weiß ein Browser nicht mehr, wer spielt. Schick allen ihren eigenen Link:",
  forNew: "Für alle, die neu sind:",
  linkFor: (name) => `Link für ${name}`,
  onlyFor: (name, days) =>
    `Schick ihn nur an ${name}: Wer ihn öffnet, spielt als ${name}. Er gilt einmal, ${days} Tage lang, und ersetzt frühere.`,
  fromNextDeal: (name) => `Die laufende Runde gehört nicht dazu: Damit spielt ${name}, sobald wieder gegeben wird.`,
};
