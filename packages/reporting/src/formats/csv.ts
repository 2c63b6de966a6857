import { toCsvText } from "@aab/tables/csv";
import { type Cell, noteOf, type Table } from "../table.ts";

/** All that a cell holds, by the word that follows its heading. The figure itself has none. */
function partsOf({ text, value, details, unit, isRange }: Cell): Record<string, string | number | null> {
  return { ...(!isRange && { "": value === undefined ? text : value }), ...details, ...(unit && { unit }) };
}

/** Unrounded values, each with its unit. Every row carries its own scope and the note, since CSV has no other place for it. */
export function toCsv(table: Table): string {
  const { columns, rows } = table;
  const parts = rows.map((row) => row.map(partsOf));
  const keys = columns.map((_, index) => {
    const found = new Set(parts.flatMap((row) => Object.keys(row[index] ?? {})));
    return [...found].sort((a, b) => Number(a === "unit") - Number(b === "unit"));
  });
  const header = columns.flatMap(({ heading }, index) =>
    (keys[index] ?? []).map((key) => (key ? `${heading}: ${key}` : heading)),
  );
  const body = parts.map((row) => row.flatMap((cell, index) => (keys[index] ?? []).map((key) => cell[key])));
  return toCsvText(
    noteOf(table)
      ? [[...header, "Note"], ...body.map((row, at) => [...row, noteOf(table, at)])]
      : [header, ...body],
  );
}
