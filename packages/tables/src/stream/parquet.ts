import { messageOf, someOf } from "@aab/core";
import { ParquetTable } from "../parquet.ts";
import { readAstropyHeader } from "./ecsv.ts";
import type { StreamedTable, WantedHeader } from "./table.ts";

const BATCH_ROWS = 2000;

function cellOf(value: unknown): string {
  // A declination of -0 degrees has minutes in another column.
  if (Object.is(value, -0)) return "-0";
  // An ID that was kept as a float has lost digits, and must not pass for a whole one.
  if (typeof value === "number") return Math.abs(value) > 2 ** 53 ? value.toExponential() : String(value);
  if (value instanceof Date) return value.toJSON() ?? "";
  return value instanceof Uint8Array ? Buffer.from(value).toString() : String(value ?? "");
}

export async function streamParquet(path: string, wanted: WantedHeader): Promise<StreamedTable> {
  const named = (error: unknown) => new Error(`Cannot read ${path}: ${messageOf(error)}.`);
  const table = await ParquetTable.open(path).catch((error) => Promise.reject(named(error)));
  const headings = table.columns;
  if (wanted.score(headings) === 0)
    throw new Error(`${path} needs ${wanted.words}. Its columns are ${someOf(headings, 12)}.`);
  const yaml = table.note("table_meta_yaml");
  const described = yaml ? (await readAstropyHeader(path, yaml)).columns : [];
  const stated = headings.map((heading) => described.find(({ name }) => name === heading));
  return {
    headings,
    units: stated.map((column) => column?.unit ?? ""),
    frames: stated.map((column) => column?.frame ?? ""),
    isPlainCsv: false,
    async *batches(columns) {
      let number = 0;
      const used = [...new Set(columns)];
      const rowOf = (group: unknown[][], row: number) => {
        const cells: string[] = [];
        used.forEach((at, place) => {
          cells[at] = cellOf(group[place]?.[row]);
        });
        return { number: ++number, cells };
      };
      try {
        for await (const group of table.columnGroups(used.map((at) => String(headings[at])))) {
          const rows = group[0]?.length ?? 0;
          for (let first = 0; first < rows; first += BATCH_ROWS)
            yield Array.from({ length: Math.min(BATCH_ROWS, rows - first) }, (_, at) =>
              rowOf(group, first + at),
            );
        }
      } catch (error) {
        throw named(error);
      }
    },
  };
}
