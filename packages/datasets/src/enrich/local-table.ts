import { basename } from "node:path";
import {
  cellsIn,
  columnsOf,
  hasPositions,
  keyOf,
  layoutOf,
  mayBeHours,
  otherFrameIn,
  readTableName,
  rowFault,
  SkyIndex,
  separation,
  TablePositions,
  usedOf,
} from "@aab/catalogues";
import type { StreamedTable, WantedHeader } from "@aab/tables";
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
  const valueColumns = ({ headings, units }: StreamedTable) => new RowReader(headings, units, {}).columns;
  const layout = await layoutOf(said, HEADER, valueColumns);
  const { table, sample, columns } = layout;
  const { headings, units } = table;
  if (sample.length === 0) throw new Error(`${path} has a header and no rows.`);
  if (!hasPositions(columns))
    throw new Error(
      `${path} has ${otherFrameIn(headings, table.frames) ?? "positions"} and no J2000 ones. Convert them to J2000 (ICRS), under headings such as ra and dec.`,
    );
  const wanted = [...usedOf(columns), ...valueColumns(table)];
  const twice = wanted.find((at) => headings.lastIndexOf(String(headings[at])) !== at);
  if (twice !== undefined) throw new Error(`${path} has two columns called ${headings[twice]}. Remove one.`);
  const sampled = (at: number) => cellsIn(sample, at);

  const known = knownLocally(headings.map(keyOf), layout.known?.name);
  const positions = new TablePositions(said, layout, radius);
  const reader = new RowReader(headings, units, { only: known?.measures, type: said.class });
  reader.learnNumbers([...reader.columns, columns.ra, columns.dec].flatMap(sampled), path);

  return {
    title: path,
    known,
    name: known?.name,
    file: `table-${positions.fingerprint}.jsonl`,
    from: basename(path),
    fingerprint: positions.fingerprint,
    isOfTypes: reader.isOfTypes || (known !== undefined && !known.measures),
    async match(alerts, within, keep) {
      const sky = new SkyIndex(alerts, within);
      const found = new Map<string, FrozenMatch[]>();
      const hours = { possible: positions.assumesDegrees, lead: 0 };
      for await (const rows of table.batches(wanted)) {
        for (const row of rows) {
          const position = positions.of(row);
          if (!position) continue;
          const near = sky.near(position);
          hours.possible &&= position.ra <= 24;
          if (hours.possible)
            hours.lead += sky.near({ ...position, ra: 15 * position.ra }).length - near.length;
          for (const alert of near) {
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
      if (hours.possible && hours.lead > 0) throw mayBeHours(path);
      keep(alerts.map(({ id }) => [id, { matches: found.get(id) ?? [] }]));
    },
  };
}
