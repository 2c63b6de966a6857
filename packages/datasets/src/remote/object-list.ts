import { readText } from "@aab/core/files";
import { OID_HEADINGS } from "../table/labels.ts";
import { readTable } from "../table/read-table.ts";

const ZTF_ID = /^ztf(\d\d[a-z]+)$/i;

/** ZTF object IDs from a table with an `oid` column, or a plain list with # comments. */
export function readObjectList(path: string): string[] {
  const text = readText(path).replace(/#.*/g, "");
  const words = text.split(/[\s,;|"']+/).filter(Boolean);
  const isTable = words.slice(0, 200).some((word) => OID_HEADINGS.includes(word.toLowerCase()));
  const given = isTable
    ? readTable(path, { oid: OID_HEADINGS }, ["oid"]).rows.map(({ cells }) => cells.oid)
    : words;
  const oids = given.map((word) => {
    const rest = ZTF_ID.exec(word)?.[1];
    if (rest) return `ZTF${rest.toLowerCase()}`;
    throw new Error(
      `${path} lists ${JSON.stringify(word)}, which is not a ZTF object ID such as ZTF18abcgqmz. Start a comment with #.`,
    );
  });
  if (oids.length === 0) throw new Error(`${path} lists no object.`);
  return [...new Set(oids)];
}
