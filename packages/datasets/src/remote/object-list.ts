import { readIdList } from "../table/id-list.ts";
import { OID_HEADINGS } from "../table/labels.ts";

const ZTF_ID = /^ztf(\d\d[a-z]+)$/i;

/** ZTF object IDs from a table with an `oid` column, or a plain list with # comments. */
export function readObjectList(path: string): string[] {
  const oids = readIdList(path, OID_HEADINGS).map((word) => {
    const rest = ZTF_ID.exec(word)?.[1];
    if (rest) return `ZTF${rest.toLowerCase()}`;
    throw new Error(
      `${path} lists ${JSON.stringify(word)}, which is not a ZTF object ID such as ZTF18abcgqmz. Start a comment with #.`,
    );
  });

  return [...new Set(oids)];
}
