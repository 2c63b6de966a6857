import { basename } from "node:path";
import type { LabelEvidence } from "@aab/core";
import type { StreamedRow } from "@aab/tables";
import { DEGREES_IN, type Position, RoundingWatch } from "@aab/tables";
import type { IdIndex } from "@aab/tables/cells";
import type { Catalogue } from "./catalogue.ts";
import { daysFrom, isClass, isInTime, type Sighting } from "./evidence.ts";
import { SkyIndex, separation, shifted } from "./sky.ts";

/** How often a table gives a class to a place where no alert was. */
export interface ChanceMatches {
  shifted: number;
  matched: number;
  rate: number;
  /** How many of the alerts would match by chance alone. */
  expected: number;
}

export interface Scan {
  rows: number;
  /** Rows whose position was wanted and is blank. */
  unplacedRows: number;
  /** By the alert's ID. */
  evidence: Map<string, LabelEvidence[]>;
  /** Null where no position was compared. */
  chance: ChanceMatches | null;
}

/** Each alert is also tried this far off, in eight directions: near enough that the sky is as crowded. */
const SHIFT_ARCSEC = 60;
const BEARINGS = [0, 45, 90, 135, 180, 225, 270, 315];
const MOST_EVIDENCE_OF_A_KIND = 3;

export type Placed = Sighting & Position;
type Point = Position & { alert: Placed; isShifted: boolean };

export const isPlaced = <Alert extends Sighting>(alert: Alert): alert is Alert & Position =>
  alert.ra !== undefined && alert.dec !== undefined;

function* pointsOf(alerts: readonly Placed[], radius: number): Generator<Point> {
  for (const alert of alerts) {
    yield { ra: alert.ra, dec: alert.dec, alert, isShifted: false };
    for (const bearing of BEARINGS) {
      const { ra, dec } = shifted(alert, Math.max(SHIFT_ARCSEC, 10 * radius), bearing);
      yield { ra, dec, alert, isShifted: true };
    }
  }
}

/** Reads a table once, keeping only what it says of these alerts. */
export async function scan(
  catalogue: Catalogue,
  alerts: readonly Sighting[],
  ids: IdIndex<Sighting>,
): Promise<Scan> {
  const placed = catalogue.positions ? alerts.filter(isPlaced) : [];
  const sky = placed.length > 0 ? new SkyIndex(pointsOf(placed, catalogue.radius), catalogue.radius) : null;
  const evidence = new Map<string, LabelEvidence[]>();
  const byChance = new Set<Point>();
  const hours = { possible: catalogue.positions?.assumesDegrees, lead: 0 };
  const radians = { ...hours };
  const rounding = new RoundingWatch(alerts);
  const realAmong = (points: readonly Point[]) => points.filter(({ isShifted }) => !isShifted).length;
  let [rows, unplacedRows] = [0, 0];

  for await (const batch of catalogue.batches()) {
    rows += batch.length;
    for (const row of batch) {
      const given = catalogue.ids(row);
      const named = new Set(
        given.oid || given.candid ? ids.find(given, catalogue.rounded, () => catalogue.where(row)) : [],
      );
      if (named.size === 0) rounding.see(given, () => catalogue.where(row));
      if (given.candid === null)
        for (const alias of catalogue.aliases(row)) for (const alert of ids.named(alias)) named.add(alert);
      const position = sky && catalogue.position(row);
      for (const alert of named) keep(evidence, alert.id, evidenceOf(catalogue, row, alert, "id", position));
      if (sky && !position) unplacedRows++;
      if (!sky || !position) continue;

      const near = sky.near(position);
      hours.possible &&= position.ra <= 24;
      if (hours.possible)
        hours.lead += realAmong(sky.near({ ...position, ra: 15 * position.ra })) - realAmong(near);
      radians.possible &&= position.ra <= 2 * Math.PI && Math.abs(position.dec) <= Math.PI / 2;
      if (radians.possible) {
        const [ra, dec] = [position.ra * DEGREES_IN.radians, position.dec * DEGREES_IN.radians];
        radians.lead += realAmong(sky.near({ ra, dec })) - realAmong(near);
      }
      for (const point of near) {
        if (named.has(point.alert)) continue;
        const found = evidenceOf(catalogue, row, point.alert, "position", position);
        // A row about one alert, or one named asteroid or artifact, says nothing of others at its place.
        if (given.candid !== null || (given.oid && (found.says === "asteroid" || found.says === "bogus")))
          continue;
        if (!point.isShifted) keep(evidence, point.alert.id, found);
        else if (isClass(found.says)) byChance.add(point);
      }
    }
  }
  rounding.check();
  if (radians.possible && radians.lead > 0)
    throw new Error(
      `The positions in ${catalogue.path} match more alerts as radians than as degrees. Say which they are in: radians=${catalogue.path} or degrees=${catalogue.path}.`,
    );
  if (hours.possible && hours.lead > 0) throw mayBeHours(catalogue.path);

  const [tried, matched] = [placed.length * BEARINGS.length, byChance.size];
  const chance = { shifted: tried, matched, rate: matched / tried, expected: matched / BEARINGS.length };
  return { rows, unplacedRows, evidence, chance: sky && chance };
}

export function mayBeHours(path: string): Error {
  return new Error(
    `No RA in ${path} is over 24, so they may be in hours. Say which they are in: hours=${path} or degrees=${path}.`,
  );
}

function evidenceOf(
  catalogue: Catalogue,
  row: StreamedRow,
  alert: Sighting,
  by: LabelEvidence["by"],
  position: Position | null,
): LabelEvidence {
  const { type, meaning } = catalogue.type(row);
  const dates = meaning === "SN" ? catalogue.dates(row) : null;
  const days = dates && alert.mjd !== undefined ? daysFrom(dates, alert.mjd) : undefined;
  const isOfOld = meaning === "SN" && !dates && by === "position" && catalogue.known?.isHistorical;
  return {
    table: basename(catalogue.path),
    row: row.number,
    name: catalogue.name(row) || undefined,
    type,
    says: isOfOld || (days !== undefined && !isInTime(days)) ? "mistimed" : meaning,
    by,
    arcsec: position && isPlaced(alert) ? Number(separation(alert, position).toFixed(2)) : undefined,
    days: days === undefined ? undefined : Number(days.toFixed(1)),
    note: catalogue.note(row) || undefined,
  };
}

/** Keeps the best few rows of each meaning, so that a table that repeats itself takes no more memory. */
function keep(evidence: Map<string, LabelEvidence[]>, id: string, found: LabelEvidence): void {
  // Copied, since a cell is a slice that would keep its whole piece of the file alive.
  const all = [...(evidence.get(id) ?? []), structuredClone(found)].sort(
    (a, b) => Number(b.by === "id") - Number(a.by === "id") || (a.arcsec ?? 0) - (b.arcsec ?? 0),
  );
  const spare = all.filter(({ says }) => says === found.says)[MOST_EVIDENCE_OF_A_KIND];
  evidence.set(
    id,
    all.filter((one) => one !== spare),
  );
}
