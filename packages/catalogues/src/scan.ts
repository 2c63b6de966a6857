import { basename } from "node:path";
import type { LabelEvidence } from "@aab/core";
import { type IdIndex, type Position, RoundingWatch, type Row } from "@aab/tables";
import type { Catalogue } from "./catalogue.ts";
import { daysFrom, isClass, isInTime, type Sighting } from "./evidence.ts";
import { SkyIndex, separation, shifted } from "./sky.ts";

export type Scan = Awaited<ReturnType<typeof scan>>;

/** Each alert is also tried this far off, in eight directions: near enough that the sky is as crowded. */
const SHIFT_ARCSEC = 60;
const BEARINGS = [0, 45, 90, 135, 180, 225, 270, 315];
const MOST_EVIDENCE_OF_A_KIND = 3;
const NONE: ReadonlySet<Sighting> = new Set();

/** Told of each row, and of the alerts that it names. */
export type RowVisitor = (row: Row, named: ReadonlySet<Sighting>) => void;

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
  visit?: RowVisitor,
) {
  const placed = catalogue.positions ? alerts.filter(isPlaced) : [];
  const sky = placed.length > 0 ? new SkyIndex(pointsOf(placed, catalogue.radius), catalogue.radius) : null;
  const evidence = new Map<string, LabelEvidence[]>();
  const byChance = new Set<Point>();
  const rounding = new RoundingWatch(alerts);
  const pass =
    sky && catalogue.positions?.pass((at) => sky.near(at).filter(({ isShifted }) => !isShifted).length);
  let rows = 0;
  let needsPositions = false;

  /** Most rows of a catalogue have no ID of ours, and must cost little. */
  function namedBy(row: Row, given: ReturnType<Catalogue["ids"]>): ReadonlySet<Sighting> {
    const aliases = given.candid === null ? catalogue.aliases(row) : [];
    if (!given.oid && !given.candid && aliases.length === 0) return NONE;
    const where = () => catalogue.where(row);
    const found = given.oid || given.candid ? ids.find(given, catalogue.rounded, where) : [];
    if (found.length === 0) rounding.see(given, where);
    return new Set([...found, ...aliases.flatMap((alias) => ids.named(alias))]);
  }

  function takeIn(batch: readonly Row[]): void {
    for (const row of batch) {
      const given = catalogue.ids(row);
      const named = namedBy(row, given);
      // Each of a label file's classes is checked, whether or not its row names an alert.
      if (catalogue.isLabelFile && isClass(catalogue.type(row).meaning) && !given.oid && !given.candid)
        needsPositions = true;
      visit?.(row, named);
      const position = pass?.of(row) ?? null;
      for (const alert of named) {
        const found = evidenceOf(catalogue, row, alert, "id", position);
        if (catalogue.isLabelFile && !catalogue.namesPeople)
          refuseConflict(catalogue.path, alert.id, found, evidence.get(alert.id));
        keep(evidence, alert.id, found);
      }
      if (!sky || !position) continue;

      for (const point of sky.near(position)) {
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

  for await (const batch of catalogue.batches()) {
    rows += batch.length;
    takeIn(batch);
  }
  rounding.check();
  const fault = pass?.fault() ?? (needsPositions ? catalogue.positionFault : undefined);
  // A label file does not need its positions if each label has an ID, and those have matched.
  if (fault && (needsPositions || !catalogue.isLabelFile || evidence.size === 0)) throw fault;

  const [tried, matched] = [placed.length * BEARINGS.length, byChance.size];
  // How often the table gives a class to a place where no alert was, and so how many alerts would match by chance.
  const chance = { shifted: tried, matched, rate: matched / tried, expected: matched / BEARINGS.length };
  return {
    rows,
    /** Rows whose position was wanted and could not be used. */
    unplacedRows: pass?.skipped() ?? 0,
    /** By the alert's ID. */
    evidence,
    /** Null where no position was compared. */
    chance: sky && chance,
  };
}

function refuseConflict(
  path: string,
  id: string,
  { row, says }: LabelEvidence,
  earlier: LabelEvidence[] = [],
) {
  const rival =
    isClass(says) && earlier.find((one) => one.by === "id" && isClass(one.says) && one.says !== says);
  if (rival)
    throw new Error(
      `${path} row ${row} labels ${id} ${says}, but ${path} row ${rival.row} labels it ${rival.says}. Keep one.`,
    );
}

function evidenceOf(
  catalogue: Catalogue,
  row: Row,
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
    disputed: catalogue.isDisputed(row) || undefined,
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
