import { oneLine } from "@aab/core";
import { noteOf, type Table } from "../table.ts";

/** Aligned columns, for a terminal. */
export function toText(table: Table): string {
  const [{ title, columns, rows }, note] = [table, noteOf(table)];
  const lines = [
    columns.map(({ heading }) => heading),
    ...rows.map((row) => row.map(({ text }) => text)),
  ].map((line) => line.map(oneLine));
  const widths = columns.map((_, index) =>
    lines.reduce((widest, line) => Math.max(widest, line[index]?.length ?? 0), 0),
  );
  const aligned = lines.map((line) => {
    const cells = line.map((text, index) =>
      text[columns[index]?.numeric ? "padStart" : "padEnd"](widths[index] ?? 0),
    );
    return `  ${cells.join("  ")}`.trimEnd();
  });
  return [oneLine(title), ...aligned, ...(note ? [`  ${oneLine(note)}`] : [])].join("\n");
}
