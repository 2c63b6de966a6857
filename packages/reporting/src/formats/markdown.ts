import { oneLine } from "@aab/core";
import { noteOf, type Table } from "../table.ts";

const escaped = (text: string) =>
  oneLine(text)
    .replace(/[\\`*_[\]<>|~&$#!]/g, "\\$&")
    .replace(/\s+/g, " ");
const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;

export function toMarkdown(table: Table): string {
  const [{ title, columns, rows }, note] = [table, noteOf(table)];
  return [
    `**${escaped(title)}**`,
    "",
    line(columns.map(({ heading }) => escaped(heading))),
    line(columns.map(({ numeric }) => (numeric ? "--:" : "---"))),
    ...rows.map((row) => line(row.map(({ text }) => escaped(text)))),
    ...(note ? ["", escaped(note)] : []),
    "",
  ].join("\n");
}
