import { packingOf } from "./bytes.ts";
import { streamDelimited } from "./delimited.ts";
import type { StreamedTable, WantedHeader } from "./table.ts";

export type { StreamedRow, StreamedTable, WantedHeader } from "./table.ts";

/** Opens Parquet, or text that may be gzipped or zipped, having read only as far as its header. */
export async function streamTable(path: string, wanted: WantedHeader): Promise<StreamedTable> {
  const packing = await packingOf(path);
  if (packing !== "parquet") return streamDelimited(path, packing, wanted);
  return (await import("./parquet.ts")).streamParquet(path, wanted);
}
