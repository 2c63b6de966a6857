export { type CsvCell, FACT_COLUMNS, type Facts, factsOf, fixed, LAST_FACT_COLUMNS } from "./facts.ts";
export {
  type Choice,
  choicesCsv,
  laterOf,
  latestChoices,
  parseChoices,
  STANCES,
  type Stance,
} from "./table.ts";
