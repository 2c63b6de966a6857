// What one table knows of some objects. Unlike a label, that holds for every alert of an object.

import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { counted, type Known, messageOf } from "@aab/core";
import { type IdIndex, RoundingWatch, type Row } from "@aab/tables";
import type { Catalogue } from "./catalogue.ts";
import { type Sighting, yearOf } from "./evidence.ts";
import { type Entry, knowledgeIn } from "./knowledge.ts";
import { redshiftColumns, redshiftsIn } from "./redshifts.ts";
import { isPlaced } from "./scan.ts";
import { SkyIndex, separation } from "./sky.ts";

const MOST_ROWS = 5;

const weightOf = ({ classifies, redshift }: Known) => (classifies ? 2 : 0) + (redshift ? 1 : 0);

/** Keeps the most telling few, so that a crowded or repetitive table takes no more memory. */
function keep(known: Map<string, Known[]>, id: string, found: Known): void {
  const earlier = known.get(id) ?? [];
  if (earlier.some((one) => isDeepStrictEqual(one, found))) return;
  // Copied, since a cell is a slice that would keep its whole piece of the file alive.
  const all = [...earlier, structuredClone(found)];
  all.sort((a, b) => weightOf(b) - weightOf(a) || (a.arcsec ?? 0) - (b.arcsec ?? 0));
  known.set(id, all.slice(0, MOST_ROWS));
}

/** Reads a table once. `known` is by the sighting's `id`. */
export async function knownIn(catalogue: Catalogue, alerts: readonly Sighting[], ids: IdIndex<Sighting>) {
  const title = catalogue.known?.name ?? basename(catalogue.path);
  const sky = catalogue.positions && new SkyIndex(alerts.filter(isPlaced), catalogue.radius);
  const pass = sky && catalogue.positions?.pass((at) => sky.near(at).length);
  const redshiftsAt = await redshiftColumns(catalogue);
  const rounding = new RoundingWatch(alerts);
  const known = new Map<string, Known[]>();
  let firstUnplaced: number | undefined;
  const badDates: { rows: number; first?: string } = { rows: 0 };

  function namedBy(row: Row): Set<Sighting> {
    const [given, where] = [catalogue.ids(row), () => catalogue.where(row)];
    let named = given.oid ? ids.named(given.oid) : [];
    if (named.length === 0 && (given.oid || given.candid)) named = ids.find(given, catalogue.rounded, where);
    if (named.length === 0) rounding.see(given, where);
    return new Set([...named, ...catalogue.aliases(row).flatMap((alias) => ids.named(alias))]);
  }

  function entryOf(row: Row): Entry {
    const name = catalogue.name(row);
    let dates = yearOf(name);
    try {
      dates = catalogue.dates(row);
    } catch (error) {
      badDates.rows++;
      badDates.first ??= messageOf(error);
    }
    const redshifts = redshiftsIn(row, redshiftsAt);
    return { catalogue: catalogue.known?.name, name, ...catalogue.type(row), dates, redshifts };
  }

  for await (const batch of catalogue.batches(redshiftsAt))
    for (const row of batch) {
      const [named, position] = [namedBy(row), pass?.of(row)];
      if (position === null) firstUnplaced ??= row.number;
      const near = (position && sky?.near(position)) || [];
      if (named.size + near.length === 0) continue;
      const entry = entryOf(row);
      // An asteroid or an artifact says nothing of others at its place.
      const isFleeting = entry.meaning === "asteroid" || entry.meaning === "bogus";
      for (const alert of isFleeting ? named : new Set([...named, ...near])) {
        const arcsec = position && isPlaced(alert) ? Number(separation(alert, position).toFixed(2)) : null;
        keep(known, alert.id, { catalogue: title, arcsec, ...knowledgeIn(entry, alert.mjd) });
      }
    }
  rounding.check();
  const fault = pass?.fault();
  if (fault) throw fault;

  const remarks: string[] = [];
  if (pass && firstUnplaced !== undefined)
    remarks.push(
      `${catalogue.path} has ${counted(pass.skipped(), "row")} with no usable position, which only an ID could match. The first is row ${firstUnplaced}.`,
    );
  if (badDates.first)
    remarks.push(
      `${badDates.first} For ${counted(badDates.rows, "matching row")} with such a date, only the year in the name could tell an earlier event.`,
    );
  return { known, remarks };
}
