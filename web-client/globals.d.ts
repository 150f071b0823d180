// What boot.js hands to the page, and what the build fills in.

declare var rummy: {
  /** The start page's address, with a slash at its end. */
  base: string;
  /** The one that was opened early, and after that a new one. */
  takeSocket(): WebSocket;
  /** What the build makes of an `import()`: the part's file, and those that it needs. It is tried until it comes. */
  load(...files: string[]): Promise<unknown>;
  /** Resolves once the script and the styles are all there. */
  ready: Promise<unknown>;
};

/** Each language's first script, and its name for itself. */
declare const SCRIPTS: Record<string, string>;
declare const LANGUAGES: Record<string, string>;
