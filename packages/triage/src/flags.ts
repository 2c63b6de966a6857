// This file imports nothing, so that a page and a command's help can use it.

/** What an observer would want to be told of an object, in the order in which it is said. */
export const FLAGS = {
  "variable-for-years": "variable for years",
  erratic: "its light comes and goes",
  "crowded-plane": "crowded, and near the Galactic plane",
  hostless: "no host seen",
  "seen-once": "seen only once",
  "poor-last-alert": "its last alert was poor",
  "poor-image": "the survey flagged its image",
  "possible-asteroid": "may be an unknown asteroid",
};
export type Flag = keyof typeof FLAGS;
export const FLAG_NAMES = Object.keys(FLAGS) as Flag[];

export const ORDER_NAMES = ["bright", "young", "fast", "nuclear", "probability"] as const;
export type OrderName = (typeof ORDER_NAMES)[number];
