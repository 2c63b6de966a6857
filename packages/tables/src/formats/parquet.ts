import { messageOf } from "@aab/core";
import { ParquetTable } from "../parquet.ts";
import { readAstropyHeader } from "./astropy.ts";
import { cellOf, type Format } from "./described.ts";

const BATCH_ROWS = 2000;

export const read: Format = async function* ({ path, source }, choose) {
  const named = (error: unknown) => new Error(`Cannot read ${path}: ${messageOf(error)}.`);
  const table = await ParquetTable.open(source).catch((error) => Promise.reject(named(error)));
  const yaml = table.note("table_meta_yaml");
  const stated = yaml ? (await readAstropyHeader(path, yaml)).columns : [];
  const used = choose(
    table.columns.map(
      (name) => stated.find((column) => column.name === name) ?? { name, unit: "", frame: "" },
    ),
  );
  if (!used) return;
  const rowOf = (group: unknown[][], row: number) => {
    const cells: string[] = [];
    used.forEach((at, place) => {
      cells[at] = cellOf(group[place]?.[row]);
    });
    return cells;
  };
  try {
    for await (const group of table.columnGroups(used.map((at) => String(table.columns[at])))) {
      const rows = group[0]?.length ?? 0;
      for (let first = 0; first < rows; first += BATCH_ROWS)
        yield Array.from({ length: Math.min(BATCH_ROWS, rows - first) }, (_, at) => rowOf(group, first + at));
    }
  } catch (error) {
    throw named(error);
  }
};
