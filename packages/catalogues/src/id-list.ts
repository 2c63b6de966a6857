import { readTable, readTableText } from "@aab/tables";
import { isScientific, roundedId } from "@aab/tables/cells";

/** IDs from a table with one of these headings, or from a plain list with # comments. */
export function readIdList(path: string, headings: readonly string[]): string[] {
  const text = readTableText(path).replace(/#.*/g, "");
  const words = text.split(/[\s,;|"']+/).filter(Boolean);
  const isTable = words.slice(0, 200).some((word) => headings.includes(word.toLowerCase()));
  const ids = isTable ? readTable(path, { id: headings }, ["id"]).rows.map(({ cells }) => cells.id) : words;
  if (ids.length === 0) throw new Error(`${path} lists no object.`);
  const rounded = ids.find(isScientific);
  if (rounded) throw roundedId(path, rounded);
  return ids;
}
