// The words for inviting from the server's own computer, in English.

export default {
  atHome: "Invite at home",
  overInternet: "Invite over the internet",
  stop: "Close to the internet",
  whoseServers: "Over the internet, the game passes through the servers of Tailscale or Cloudflare.",
  hereOnly: "For another browser on this computer",
  noNetwork: "No home network was found. Connect this computer to your Wi-Fi, and try again.",
  opening: "Opening the way over the internet…",
  approve: "Tailscale needs your consent, just once.",
  approveLink: "Allow Funnel",
  failed: "That did not work, and is being tried again. Is this computer online?",
  needsProgram: "This needs one of two free programs. Then press the button again.",
  getTailscale: "For an address that lasts, install Tailscale and sign in:",
  signIn: "For an address that lasts, start Tailscale and sign in.",
  getCloudflared: "For one without an account, install cloudflared:",
  typeThis: {
    windows: "For one without an account, open PowerShell and type",
    mac: "For one without an account, if you have Homebrew, open Terminal and type",
  },
  terms: {
    home: "This link works in your home network, and the game stays there. If a firewall asks, allow it.",
    tailscale:
      "The game passes through Tailscale’s servers, which cannot read it. This address lasts. The first time, it can take ten minutes to work.",
    cloudflare:
      "The game passes through Cloudflare’s servers, which can read it. Next time the address will be a different one.",
  },
  stayOn: "This computer must stay on and awake while you play.",
  alsoAtHome: "At home, this works too:",
  ownLinks: "At a new address, a browser does not know its player. Send each their own link:",
  forNew: "For anyone new:",
  /** @param {string} name */
  linkFor: (name) => `Link for ${name}`,
  /** @param {string} name @param {number} days */
  onlyFor: (name, days) =>
    `Send this to ${name} alone: whoever opens it plays as ${name}. It works once, within ${days} days, and replaces any earlier one.`,
  /** @param {string} name */
  fromNextDeal: (name) => `It does not show the hand of this round: with it ${name} plays from the next deal.`,
};
