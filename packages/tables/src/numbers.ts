import { isBlank } from "./class-names.ts";

/** Reads a cell as a number: null when it is blank, and undefined when it is not one. */
export type NumberReader = (cell: string) => number | null | undefined;

const tidy = (cell: string) => cell.replace(/[\u2212\u2013]/g, "-").replace(/(?<=\d)[\s'’](?=\d{3})/g, "");

/** 1,234 and 1.234 are each a thousand in one country and about one in another. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const FORMS = {
  ".": /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};

/** Settles a table's decimal mark from all of its numbers, since one cell alone may not tell. */
export function numberReader(cells: readonly string[], path: string): NumberReader {
  const tidied = cells.map(tidy);
  const only = (mark: keyof typeof FORMS, other: keyof typeof FORMS) =>
    tidied.filter((cell) => FORMS[mark].test(cell) && !FORMS[other].test(cell)).length;
  const [points, commas] = [only(".", ","), only(",", ".")];
  const unclear = points + commas === 0 && tidied.find((cell) => AMBIGUOUS.test(cell) && cell.includes(","));
  if (unclear)
    throw new Error(
      `${path} has the number ${unclear}, whose comma could mark decimals or thousands. Write decimals with a point, and thousands with nothing.`,
    );

  const mark = commas > points ? "," : ".";
  return (cell) => {
    if (isBlank(cell)) return null;
    const text = tidy(cell);
    const value = Number(text.replaceAll(mark === "." ? "," : ".", "").replace(",", "."));
    return FORMS[mark].test(text) && Number.isFinite(value) ? value : undefined;
  };
}
