// What a table read whole and a streamed one have in common.

export const DELIMITERS = [",", ";", "\t", "|"];
export const MOST_TITLE_ROWS = 20;

export const heading = (cell: string) =>
  cell
    .replace(/^\s*#/, "")
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");

/** People write ="123" or '123 to stop a spreadsheet from altering a cell. */
export function unwrap(cell: string): string {
  const text = cell.trim();
  return /^["'=]/.test(text) ? text.replace(/^=?"([^"]*)"$|^'([\d+-][\d:. ]*)$/, "$1$2").trim() : text;
}

/** A comment, an empty row, or the header again, as in two files that were joined. */
export function isNotData(row: readonly string[], headings: readonly string[]): boolean {
  const [first = ""] = row;
  return (
    // A spreadsheet's #NAME? or ##### is a damaged cell, and no comment.
    (first.startsWith("#") && !(row.length > 1 && isSpreadsheetError(first))) ||
    row.every((cell) => cell.trim() === "") ||
    (!/^\d/.test(first) && row.every((cell, at) => heading(cell) === headings[at]))
  );
}

export function isSpreadsheetError(cell: string): boolean {
  return /^(#(NAME\?|VALUE!|REF!|NUM!|DIV\/0!|ERROR!)|#{3,}|Err:\d+)$/.test(cell);
}

export function lostId(where: string, cell: string): Error {
  return new Error(`${where}: the ID is ${cell}, a spreadsheet's error. Use the file as it was before.`);
}

export function checkWidth(row: readonly string[], width: number, delimiter: string, where: () => string) {
  if (row.length <= width || row.slice(width).every((cell) => cell.trim() === "")) return;
  const commas = delimiter === "," ? ", such as a number with a decimal comma" : "";
  throw new Error(
    `${where()} has ${row.length} cells under ${width} headings. Quote any cell that holds a "${delimiter}"${commas}.`,
  );
}

export function openQuote(path: string, row: number): Error {
  return new Error(`${path} row ${row} has a quotation mark that does not close its cell.`);
}

export function cutOff(path: string, row: number): Error {
  return new Error(
    `${path} is cut off: row ${row}, its last, has fewer cells than the others. Copy the file again, or complete that row.`,
  );
}

/** Says why a table has no header that will do. `wanted` names the columns. */
export function noHeader(path: string, text: string, wanted: string): Error {
  const lines = text.slice(0, 2 ** 16).split("\n");
  const first = lines.find((line) => /[^\s,;]/.test(line) && !line.startsWith("#"))?.trim();
  if (first === undefined) return new Error(`${path} is empty. It needs a header row with ${wanted}.`);
  const cause = /^"[^"]*[,;\t][^"]*[,;\t]?[^"]*"[,;]*$/.test(first)
    ? "Each whole row is in one quoted cell, as when a spreadsheet opens a table with the wrong separator. Use the file as it was before."
    : `It begins ${JSON.stringify(first.slice(0, 80))}.`;
  return new Error(`${path} needs a header row with ${wanted}. ${cause}`);
}
