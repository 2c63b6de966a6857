import { Downloader } from "@aab/download";
import { sha256 } from "@aab/files";
import type { Position } from "@aab/tables";
import Papa from "papaparse";
import type { OpenCatalogue } from "./catalogue.ts";
import { knownInVizier } from "./known.ts";
import { type FrozenMatch, nearestFew, RowReader } from "./row-reader.ts";
import type { Patience } from "./source.ts";

export interface XmatchOptions extends Patience {
  xmatchUrl?: string | undefined;
}

const XMATCH_URL = "https://cdsxmatch.cds.unistra.fr/xmatch/api/v1/sync";
/** Small enough that a job is short, and its reply far under the limit on a download. */
const POSITIONS_IN_A_JOB = 2000;
const PLACE_COLUMN = "my_id";

/** Only positions are sent, numbered from 1. */
function jobFor(table: string, positions: readonly Position[], radius: number): FormData {
  const rows = positions.map(({ ra, dec }, at) => `${ra.toFixed(7)},${dec.toFixed(7)},${at + 1}\n`);
  const form = new FormData();
  const fields = {
    request: "xmatch",
    RESPONSEFORMAT: "csv",
    distMaxArcsec: String(radius),
    selection: "best",
    colRA1: "ra",
    colDec1: "dec",
    cat2: `vizier:${table}`,
  };
  for (const [key, value] of Object.entries(fields)) form.set(key, value);
  form.set("cat1", new Blob([`ra,dec,${PLACE_COLUMN}\n`, ...rows], { type: "text/csv" }), "positions.csv");
  return form;
}

/** The matches of each position that was sent. One that has none is absent from the reply. */
function matchesIn(reply: string, sent: number, only: RegExp | undefined): FrozenMatch[][] {
  const [headings = [], ...rows] = Papa.parse<string[]>(reply, { delimiter: ",", skipEmptyLines: true }).data;
  const [distanceAt, placeAt] = [headings.indexOf("angDist"), headings.indexOf(PLACE_COLUMN)];
  if (distanceAt < 0 || placeAt < 0) throw new Error("it is not a table of matches");
  const reader = new RowReader(headings, [], { only });
  const matches = Array.from({ length: sent }, (): FrozenMatch[] => []);
  for (const cells of rows) {
    const [own, arcsec] = [matches[Number(cells[placeAt]) - 1], Number.parseFloat(String(cells[distanceAt]))];
    if (!own || !(arcsec >= 0) || cells.length !== headings.length) throw new Error("it has a broken row");
    own.push(reader.match(cells, arcsec));
  }
  return matches;
}

/** A VizieR table, through CDS xMatch. Jobs go one at a time, since CDS bans those who send more. */
export function xmatchCatalogue(asked: string, options: XmatchOptions): OpenCatalogue {
  if (!/^[\w+.-]+(\/[\w+.-]+)+$/.test(asked))
    throw new Error(`${JSON.stringify(asked)} is not a VizieR table. Write it as in vizier:II/246/out.`);
  const { xmatchUrl = XMATCH_URL } = options;
  const known = knownInVizier(asked);
  const table = known?.table ?? asked;
  return {
    title: known?.name ?? `vizier:${table}`,
    known,
    name: known?.name ?? `VizieR ${table}`,
    file: `${known?.name.toLowerCase().replace(" ", "-") ?? `vizier-${sha256(table.toLowerCase()).slice(0, 12)}`}.jsonl`,
    from: new URL(xmatchUrl).host,
    isOfTypes: known !== undefined && !known.measures,
    async match(alerts, radius, keep) {
      const downloader = new Downloader({ ...options, concurrency: 1 });
      try {
        for (let start = 0; start < alerts.length; start += POSITIONS_IN_A_JOB) {
          const some = alerts.slice(start, start + POSITIONS_IN_A_JOB);
          const matches = await downloader.get(
            xmatchUrl,
            ({ body }) => matchesIn(body.toString(), some.length, known?.measures),
            { form: jobFor(table, some, radius) },
          );
          keep(some.map(({ id }, at) => [id, { matches: nearestFew(matches[at] ?? []) }]));
        }
      } finally {
        await downloader.close();
      }
    },
  };
}
