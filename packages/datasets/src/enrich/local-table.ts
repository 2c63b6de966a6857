import { basename } from "node:path";
import {
  cellsIn,
  checkHeadings,
  columnsOf,
  hasPositions,
  keyOf,
  layoutOf,
  otherFrameIn,
  readTableName,
  rowFault,
  SkyIndex,
  separation,
  skippedRows,
  TablePositions,
  usedOf,
} from "@aab/catalogues";
import type { Table, WantedHeader } from "@aab/tables";
import type { OpenCatalogue } from "./catalogue.ts";
import { knownLocally } from "./known.ts";
import { type FrozenMatch, nearestFew, RowReader } from "./row-reader.ts";

const HEADER: WantedHeader = {
  words: "two columns of J2000 positions, such as ra and dec",
  score(headings) {
    const columns = columnsOf(headings);
    return hasPositions(columns) ? usedOf(columns).length : 0;
  },
};

/** A table on disk, which is streamed, so that memory grows with the alerts and not with the table. */
export async function localCatalogue(text: string, radius: number): Promise<OpenCatalogue> {
  const said = readTableName(text);
  const { path } = said;
  const valueColumns = ({ headings, units }: Table) => new RowReader(headings, units, {}).columns;
  const layout = await layoutOf(said, HEADER, valueColumns);
  const { table, sample, columns } = layout;
  const { headings, units } = table;
  if (!hasPositions(columns))
    throw new Error(
      `${path} has ${otherFrameIn(headings, table.frames) ?? "positions"} and no J2000 ones. Convert them to J2000 (ICRS), under headings such as ra and dec.`,
    );
  const wanted = [...usedOf(columns), ...valueColumns(table)];
  checkHeadings(table, wanted);
  const sampled = (at: number) => cellsIn(sample, at);

  const known = knownLocally(headings.map(keyOf), layout.known?.name);
  const positions = new TablePositions(said, layout, radius);
  if (positions.fault) throw positions.fault;
  const remarks: string[] = [];
  const reader = new RowReader(headings, units, { only: known?.measures, type: said.class });
  reader.learnNumbers([...reader.columns, columns.ra, columns.dec].flatMap(sampled), path);

  return {
    title: path,
    known,
    remarks,
    name: known?.name,
    file: `table-${positions.fingerprint}.jsonl`,
    from: basename(path),
    fingerprint: positions.fingerprint,
    isOfTypes: reader.isOfTypes || (known !== undefined && !known.measures),
    async match(alerts, within, keep) {
      const sky = new SkyIndex(alerts, within);
      const found = new Map<string, FrozenMatch[]>();
      const pass = positions.pass((at) => sky.near(at).length);
      for await (const rows of table.batches(wanted)) {
        for (const row of rows) {
          const position = pass.of(row);
          if (!position) continue;
          for (const alert of sky.near(position)) {
            try {
              // Copied, since a cell is a slice that would keep its whole piece of the file alive.
              const match = structuredClone(reader.match(row.cells, separation(alert, position)));
              found.set(alert.id, nearestFew([...(found.get(alert.id) ?? []), match]));
            } catch (error) {
              throw rowFault(path, row, error);
            }
          }
        }
      }
      const fault = pass.fault();
      if (fault) throw fault;
      remarks.splice(0, 1, ...skippedRows(path, pass.skipped()));
      keep(alerts.map(({ id }) => [id, { matches: found.get(id) ?? [] }]));
    },
  };
}
