import type { Table } from "../table.ts";

/** Names and model text may hold escape codes, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (char) => (char === "\n" ? char : " "));
}

/** Aligned columns, for a terminal. */
export function toText({ title, note, columns, rows }: Table): string {
  const lines = [
    columns.map(({ heading }) => heading),
    ...rows.map((row) => row.map(({ text }) => text)),
  ].map((line) => line.map((text) => printable(text).replaceAll("\n", " ")));
  const widths = columns.map((_, index) =>
    lines.reduce((widest, line) => Math.max(widest, line[index]?.length ?? 0), 0),
  );
  const aligned = lines.map((line) => {
    const cells = line.map((text, index) =>
      text[columns[index]?.numeric ? "padStart" : "padEnd"](widths[index] ?? 0),
    );
    return `  ${cells.join("  ")}`.trimEnd();
  });
  return [printable(title), ...aligned, ...(note ? [`  ${printable(note)}`] : [])].join("\n");
}
