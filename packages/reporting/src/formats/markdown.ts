import { oneLine } from "@aab/core";
import type { Table } from "../table.ts";

const escaped = (text: string) =>
  oneLine(text)
    .replace(/[\\`*_[\]<>|~&$#!]/g, "\\$&")
    .replace(/\s+/g, " ");
const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;

export function toMarkdown({ title, note, columns, rows }: Table): string {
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
