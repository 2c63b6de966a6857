export { degreesOf, sexagesimalOf } from "./coordinates.ts";
export { FORMATS } from "./formats.ts";
export { targetsCsv } from "./tables.ts";
export { isFromEarlierNight, type Selection, selectTargets } from "./taken.ts";
export {
  ageText,
  clockOf,
  dateOfMjd,
  isNegative,
  knownText,
  magnitudeText,
  nightText,
  riseText,
  SIMULATED_WARNING,
  visibilityText,
} from "./words.ts";
