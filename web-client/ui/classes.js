// An element's classes, some of which it has only now and then.

/** @param {string} always @param {Record<string, unknown>} sometimes each class, and whether it applies */
export const classes = (always, sometimes) =>
  [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
