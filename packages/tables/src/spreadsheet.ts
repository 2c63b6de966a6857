// What a spreadsheet does to a cell.

export const heading = (cell: string) =>
  cell
    .replace(/^\s*#/, "")
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");

/** People write ="123" or '123 to stop a spreadsheet from altering a cell. */
export function unwrap(cell: string): string {
  const text = cell.trim();
  return text[0] === '"' || text[0] === "'" || text[0] === "="
    ? text.replace(/^=?"([^"]*)"$|^'([\d+-][\d:. ]*)$/, "$1$2").trim()
    : text;
}

export const cellAt = (cells: readonly string[], at: number) => (at < 0 ? "" : unwrap(cells[at] ?? ""));

export function isSpreadsheetError(cell: string): boolean {
  return /^(#(NAME\?|VALUE!|REF!|NUM!|DIV\/0!|ERROR!)|#{3,}|Err:\d+)$/.test(cell);
}

export function lostId(where: string, cell: string): Error {
  return new Error(`${where}: the ID is ${cell}, a spreadsheet's error. Use the file as it was before.`);
}
