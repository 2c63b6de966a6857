import { noteOf, SCOPE_HEADING, type Table } from "../table.ts";
import { glyphOf } from "./glyphs.ts";

/** pdfLaTeX stops at a character that it has no glyph for, so any other shows as its code. */
function escaped(text: string): string {
  const chars = [...text.normalize().replace(/[\s\p{Cc}]+/gu, " ")];
  return chars
    .map((char, at) =>
      // Two hyphens, as in a flag, would join into a dash.
      char === "-" && chars[at + 1] === "-"
        ? "-{}"
        : (glyphOf(char) ?? `U+${char.codePointAt(0)?.toString(16).toUpperCase()}`),
    )
    .join("");
}

/** Names and addresses have no spaces to break at. */
const breakable = (text: string) =>
  text
    .replace(/\S+/gu, (word) =>
      word.length > 14 ? (word.match(/.{1,8}/gu) ?? []).map(escaped).join("\\allowbreak{}") : escaped(word),
    )
    .replace(/\s+/g, " ");

// In points, for \footnotesize in the article class. Widths are generous, since nothing here can measure text.
const PAGE_WIDTH = 340;
const PAGE_HEIGHT = 470;
const PADDING = 8;
const LINE = 9.5;
const WIDEST_TEXT = 120;

function widthOf(text: string): number {
  let width = 0;
  for (const char of text)
    width += /[ .,:;()'ijlt]/.test(char)
      ? 3.2
      : /[a-ln-vx-z\d$/-]/.test(char)
        ? 4.6
        : !glyphOf(char)
          ? 34
          : /[—…→←]/.test(char)
            ? 10
            : 7.2;
  return width;
}

interface Column {
  index: number;
  width: number;
  heading: string;
  numeric: boolean;
}

const boxed = (text: string, { width, numeric }: Column, position: string) =>
  `\\parbox[${position}]{${width}pt}{\\ragged${numeric ? "left" : "right"}\\strut ${breakable(text)}\\strut}`;
const linesIn = (text: string, { width }: Column) =>
  widthOf(text) <= width ? 1 : Math.ceil((1.35 * widthOf(text)) / width);

/** Takes items in order into groups of at most `room`. */
function packed<Item>(items: readonly Item[], room: number, sizeOf: (item: Item) => number): Item[][] {
  const groups: Item[][] = [[]];
  let used = 0;
  for (const item of items) {
    if (used > 0 && used + sizeOf(item) > room) groups.push([]);
    used = (groups.at(-1)?.length ? used : 0) + sizeOf(item);
    groups.at(-1)?.push(item);
  }
  return groups;
}

/**
 * Tables that need no package and fit an article's page. One that is too wide is split, with its rows' names
 * and scopes repeated, and one that is too long is continued.
 */
export function toLatex(table: Table): string {
  const [{ title, columns: given, rows }, note] = [table, noteOf(table)];
  const columns = given.map(({ heading, numeric = false }, index): Column => {
    const widest = Math.max(0, ...rows.map((row) => widthOf(row[index]?.text ?? "")));
    const least = Math.max(...heading.split(" ").map(widthOf), Math.min(45, widthOf(heading)));
    return { index, heading, numeric, width: Math.ceil(Math.min(WIDEST_TEXT, Math.max(widest, least))) };
  });
  const sizeOf = ({ width }: Column) => width + PADDING;
  // The first column of text names the rows, and so does a second beside it if they leave room.
  const [first, second] = columns.slice(0, 2).filter(({ numeric }) => !numeric);
  const names = !first
    ? []
    : second && sizeOf(first) + sizeOf(second) < PAGE_WIDTH - 80
      ? [first, second]
      : [first];
  const keys = [...new Set([...names, ...columns.filter(({ heading }) => heading === SCOPE_HEADING)])];
  // The names wrap, to leave room for the widest of the other columns.
  const spare = PAGE_WIDTH - Math.max(0, ...columns.filter((column) => !keys.includes(column)).map(sizeOf));
  if (keys.reduce((sum, key) => sum + sizeOf(key), 0) > spare)
    for (const key of keys) key.width = Math.min(key.width, Math.floor(spare / keys.length) - PADDING);
  const room = PAGE_WIDTH - keys.reduce((sum, key) => sum + sizeOf(key), 0);
  const parts = packed(
    columns.filter((column) => !keys.includes(column)),
    room,
    sizeOf,
  ).map((group) => [...keys, ...group].sort((a, b) => a.index - b.index));

  const noteLines = Math.ceil((1.1 * widthOf(note)) / PAGE_WIDTH);
  // A note that would leave the rows no room follows them as a paragraph.
  const isNoteInside = noteLines * LINE < PAGE_HEIGHT / 3;
  const noteBlock = note ? [`\\par\\smallskip{\\footnotesize\\raggedright ${breakable(note)}\\par}`] : [];
  const pages = parts.flatMap((part) => {
    const heightOf = (row: Table["rows"][number]) =>
      LINE * Math.max(...part.map((column) => linesIn(row[column.index]?.text ?? "", column)));
    return packed(rows, PAGE_HEIGHT - (isNoteInside ? noteLines * LINE : 0), heightOf).map((some) => ({
      part,
      some,
    }));
  });
  const line = (part: Column[], textOf: (column: Column) => string, position: string) =>
    `${part.map((column) => (linesIn(textOf(column), column) > 1 ? boxed(textOf(column), column, position) : escaped(textOf(column)))).join(" & ")} \\\\`;

  const tables = pages.flatMap(({ part, some }, page) => [
    "\\begin{table}",
    "\\centering",
    `\\caption{${breakable(title)}${pages.length > 1 ? ` (part ${page + 1} of ${pages.length})` : ""}}`,
    "\\footnotesize\\setlength{\\tabcolsep}{4pt}",
    `\\begin{tabular}{${part.map(({ numeric }) => (numeric ? "r" : "l")).join("")}}`,
    "\\hline",
    line(part, ({ heading }) => heading, "b"),
    "\\hline",
    ...some.map((row) => line(part, ({ index }) => row[index]?.text ?? "", "t")),
    "\\hline",
    "\\end{tabular}",
    ...(isNoteInside ? noteBlock : []),
    "\\end{table}",
  ]);
  return [...tables, ...(isNoteInside ? [] : noteBlock), ""].join("\n");
}
