// Collects garbage on SIGURG, so that a peer's memory is read without it.

process.on("SIGURG", () => globalThis.gc({ type: "major", execution: "sync", flavor: "last-resort" }));
