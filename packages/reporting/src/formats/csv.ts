import { toCsvText } from "@aab/core/csv";
import type { Table } from "../table.ts";

/** Unrounded values, with proportions from 0 to 1. Every row carries the note, since CSV has no other place for it. */
export function toCsv({ columns, rows, note }: Table): string {
  const details = columns.map((_, index) => [
    ...new Set(rows.flatMap((row) => Object.keys(row[index]?.details ?? {}))),
  ]);
  const header = columns.flatMap(({ heading }, index) => [
    heading,
    ...(details[index] ?? []).map((key) => `${heading}: ${key}`),
  ]);
  const body = rows.map((row) =>
    row.flatMap((cell, index) => [
      cell.value === undefined ? cell.text : cell.value,
      ...(details[index] ?? []).map((key) => cell.details?.[key]),
    ]),
  );
  return toCsvText(note ? [[...header, "Note"], ...body.map((row) => [...row, note])] : [header, ...body]);
}
