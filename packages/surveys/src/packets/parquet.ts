import { FINK_KEYS } from "../fink.ts";
import { SURVEYS } from "../surveys.ts";

export const isParquet = (head: Buffer) => head.toString("latin1", 0, 4) === "PAR1";

/** Fink's exports, a row for each alert. Of the broker's own columns, only its cross-matches are read. */
export async function* readParquetAlerts(source: string | Uint8Array): AsyncGenerator<unknown> {
  const table = await (await import("@aab/tables/parquet")).ParquetTable.open(source);
  if (table.rows === 0)
    throw new Error("it is a Parquet file with a schema and no rows, so it holds no alert");
  const wanted = new Set(SURVEYS.flatMap(({ packetKeys }) => packetKeys));
  const columns = table.columns.filter((name) => wanted.has(name));
  const flattened = table.columns.find(
    (name) => name.startsWith("candidate.") || name.startsWith("diaSource."),
  );
  if (flattened)
    throw new Error(
      `its packets have been flattened into columns such as ${JSON.stringify(flattened.slice(0, 60))}; save them nested, as the broker does`,
    );
  if (!columns.some((name) => name.startsWith("cutout")))
    throw new Error(
      "it is a Parquet table with no cutouts; export whole packets, or if it holds labels, give it as labels",
    );
  const matchColumns = table.columns.filter((name) => FINK_KEYS.includes(name));
  const matchGroups = matchColumns.length > 0 ? table.rowGroups(matchColumns) : undefined;
  for await (const rows of table.rowGroups(columns)) {
    // They are read apart, so that damage to them costs no alert.
    const matches = (await matchGroups?.next().catch(() => undefined))?.value;
    for (const [at, row] of rows.entries()) yield Object.assign(row, matches?.[at]);
  }
}
