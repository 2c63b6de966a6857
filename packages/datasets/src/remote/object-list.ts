import { OID_HEADINGS, readIdList } from "@aab/catalogues";

const ZTF_ID = /^ztf(\d\d[a-z]+)$/i;

/** A ZTF object ID in its proper case, if the word is one. */
export function ztfId(word: string): string | undefined {
  const rest = ZTF_ID.exec(word)?.[1];
  return rest && `ZTF${rest.toLowerCase()}`;
}

/** ZTF object IDs from a table with an `oid` column, or a plain list with # comments. */
export async function readObjectList(path: string): Promise<string[]> {
  const oids = (await readIdList(path, OID_HEADINGS)).map((word) => {
    const oid = ztfId(word);
    if (oid) return oid;
    throw new Error(
      `${path} lists ${JSON.stringify(word)}, which is not a ZTF object ID such as ZTF18abcgqmz. Start a comment with #.`,
    );
  });

  return [...new Set(oids)];
}
