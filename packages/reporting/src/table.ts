import { describeScopes, lettersOf, type Scope, scopesOf } from "./scope.ts";

export interface Cell {
  /** For people: rounded. */
  text: string;
  /** For sorting and spreadsheets: unrounded. Absent in a cell that is only text. */
  value?: number | null;
  /** What `value` and its interval are measured in. A page shows a `proportion`, from 0 to 1, as a percentage. */
  unit?: "proportion" | "points" | "US dollars" | "seconds";
  /** The cell is an interval, whose ends are in `details`. Its `value` serves only for sorting. */
  isRange?: boolean;
  /** More figures behind the cell, each of which gets a column of its own in CSV. */
  details?: Record<string, number | null>;
  href?: string;
}

export interface Column {
  heading: string;
  definition?: string;
  numeric?: boolean;
}

export interface Table {
  /** Names the table's files. */
  id: string;
  title: string;
  /** Its place in the paper, such as "Table 9". A page shows it, and an export does not. */
  label?: string | undefined;
  /** What a reader must know to quote the table, such as that its alerts are simulated. */
  note?: string | undefined;
  columns: Column[];
  rows: Cell[][];
  /** One for each row. */
  scopes?: Scope[] | undefined;
}

/** Heads the letters of a table whose rows differ in scope. */
export const SCOPE_HEADING = "Scope";

/** What goes under a table in an export, or with `row` beside that row alone. */
export function noteOf({ scopes = [], note }: Table, row?: number): string {
  const shown = row === undefined ? scopes : scopes.slice(row, row + 1);
  return [describeScopes(shown), note].filter(Boolean).join(" ");
}

export interface ColumnOf<Row> extends Omit<Column, "numeric"> {
  cell(row: Row): Cell | string;
}

/** A column that is false is left out. A row that has a `scope` keeps it. */
export function tabulate<Row>(
  about: Pick<Table, "id" | "title" | "label" | "note">,
  rows: readonly Row[],
  given: readonly (ColumnOf<NoInfer<Row>> | false)[],
): Table {
  const columns = given.filter((column) => column !== false);
  const cells = rows.map((row) =>
    columns.map(({ cell }) => {
      const made = cell(row);
      return typeof made === "string" ? { text: made } : made;
    }),
  );
  const scopes = scopesOf(rows);
  const table = {
    ...about,
    ...(scopes && { scopes }),
    columns: columns.map(({ heading, definition }, index) => ({
      heading,
      definition,
      numeric: cells.some((row) => row[index]?.value !== undefined),
    })),
    rows: cells,
  };
  const letters = lettersOf(scopes);
  if (!letters) return table;
  return {
    ...table,
    columns: [...table.columns, { heading: SCOPE_HEADING }],
    rows: cells.map((row, index) => [...row, { text: `(${letters[index]})` }]),
  };
}
