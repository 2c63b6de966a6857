// The folders of a worker that gives each night its own.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "@aab/files";
import { isTriageFolder, nightOf, readFolder, type TriageFolder } from "@aab/triage/funnel";
import { SHORTLIST_FILE, shortlistSchema } from "@aab/triage/shortlist";

/** It is day at both Palomar and Cerro Pachón, all year. */
const NIGHTS_TURN_AT_UTC_HOUR = 19;

/** The date on which a night begins at the telescope. */
export const nightAt = (ms: number) =>
  new Date(ms - NIGHTS_TURN_AT_UTC_HOUR * 3_600_000).toISOString().slice(0, 10);

/** The nights before this one that have a folder, latest first. */
export function nightsBefore(night: string, out: string): string[] {
  const names = existsSync(out) ? readdirSync(out) : [];
  return names
    .filter((name) => /^\d{4}-\d\d-\d\d$/.test(name) && name < night && isTriageFolder(join(out, name)))
    .sort()
    .reverse();
}

function isListBehind(folder: TriageFolder): boolean {
  const path = join(folder.dir, SHORTLIST_FILE);
  const listed = existsSync(path) ? readJson(path, shortlistSchema.pick({ funnel: true })).funnel.read : -1;
  return listed < nightOf([folder]).tally.census.alerts;
}

/** The folder, if its worker died before the night's last list. */
export function leftOpen(dir: string, { isLatest }: { isLatest: boolean }): TriageFolder | undefined {
  const folder = readFolder(dir);
  const { onShift, decided, merges } = folder.info;
  // An earlier release's folder has neither `onShift` nor a census, so its decisions must be counted.
  return onShift || (isLatest && !decided && !merges && isListBehind(folder)) ? folder : undefined;
}
