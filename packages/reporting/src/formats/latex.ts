import type { Table } from "../table.ts";

const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // At the start of a row, these would be read as arguments of the line break before them.
  "[": "{[}",
  "*": "{*}",
  "±": "$\\pm$",
  "−": "$-$",
  "–": "--",
  "≤": "$\\leq$",
  σ: "$\\sigma$",
  α: "$\\alpha$",
  κ: "$\\kappa$",
};

const escaped = (text: string) =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[&%$#_{}\\~^<>|[*±−–≤σακ]/g, (char) => COMMANDS[char] ?? `\\${char}`);
const line = (cells: readonly string[]) => `${cells.map(escaped).join(" & ")} \\\\`;

/** A table that needs no package. */
export function toLatex({ title, note, columns, rows }: Table): string {
  return [
    "\\begin{table}",
    "\\centering",
    `\\caption{${escaped(note ? `${title}. ${note}` : title)}}`,
    `\\begin{tabular}{${columns.map(({ numeric }) => (numeric ? "r" : "l")).join("")}}`,
    "\\hline",
    line(columns.map(({ heading }) => heading)),
    "\\hline",
    ...rows.map((row) => line(row.map(({ text }) => text))),
    "\\hline",
    "\\end{tabular}",
    "\\end{table}",
    "",
  ].join("\n");
}
