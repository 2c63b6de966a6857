export { type CsvCell, FACT_COLUMNS, type Facts, factsOf, fixed } from "./facts.ts";
export {
  type Choice,
  choicesCsv,
  DECISIONS,
  type Decision,
  laterOf,
  latestChoices,
  parseChoices,
} from "./table.ts";
