export { degreesOf, sexagesimalOf } from "./coordinates.ts";
export { FORMATS } from "./formats.ts";
export { firstColumnsCsv, targetsCsv } from "./tables.ts";
export { isFromEarlierNight, type Selection, selectTargets } from "./taken.ts";
export * from "./words.ts";
