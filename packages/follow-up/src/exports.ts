export { degreesOf, sexagesimalOf } from "./coordinates.ts";
export { FORMATS } from "./formats.ts";
export { noticesOnTargets } from "./notices.ts";
export { firstColumnsCsv, targetsCsv } from "./tables.ts";
export { isFromEarlierNight, nightOf, type Selection, selectTargets } from "./taken.ts";
export * from "./words.ts";
