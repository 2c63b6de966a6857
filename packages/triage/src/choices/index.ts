export {
  BLANK,
  type Choice,
  changesSchema,
  choiceSchema,
  isBlankChoice,
  nameOf,
  STANCES,
  type Stance,
} from "./choice.ts";
export { type CsvCell, FACT_COLUMNS, type Facts, factsOf, fixed, LAST_FACT_COLUMNS } from "./facts.ts";
export { type Change, Choices, wordsOf } from "./merge.ts";
export { disagreementNotice, type Outcome, outcomeOf, outcomesOf, whoText } from "./outcome.ts";
export { choicesCsv, parseChoices } from "./table.ts";
