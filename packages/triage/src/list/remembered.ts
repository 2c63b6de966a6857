// A folder remembers the site and the catalogues of its last list, so that the next need not name them.

import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { counted, listOf, someOf } from "@aab/core";
import { readJson } from "@aab/files";
import type { Observing } from "@aab/sky/shapes";
import type { Remembered } from "../folder/format.ts";
import { isTriageFolder, readFolder } from "../folder/read-folder.ts";
import { SHORTLIST_FILE, type Shortlist, shortlistSchema } from "../shortlist.ts";
import { type ListOptions, openView, type View } from "./view.ts";

type Table = NonNullable<Remembered["known"]>[number];

/** What a folder remembers, with whole paths. */
interface Memory extends Remembered {
  /** Catalogues that marked a list of version 1, which did not say where they were. */
  unplaced?: string[];
}

/** One spelling for each site, so that folders can be compared. A place with no name is called by its latitude. */
const siteText = ({ name, latitude, longitude, height }: Observing["site"]) =>
  /^\d/.test(name) ? [latitude, longitude, height].join() : name;

/** A folder of version 1 remembers nothing, but its list names its site. */
function memoryInList(dir: string): Memory {
  const path = join(dir, SHORTLIST_FILE);
  let list: Shortlist;
  try {
    list = readJson(path, shortlistSchema);
  } catch {
    // A list that is missing or damaged must not stand in the way of the one that replaces it.
    return {};
  }
  const unplaced = list.shortlist.flatMap(({ known }) => known.map(({ catalogue }) => catalogue));
  if (!list.observing) return { unplaced };
  const { site, night, end } = list.observing;
  return { site: siteText(site), night: { date: night, end }, unplaced };
}

function memoryOf(dir: string): Memory {
  const { formatVersion, remembered = {} } = readFolder(dir).info;
  if (formatVersion === 1) return memoryInList(dir);
  const known = remembered.known?.map((table) => ({
    ...table,
    path: resolve(realpathSync(dir), table.path),
  }));
  return { ...remembered, known };
}

const distinct = <T>(all: readonly (T | undefined)[]): T[] => [
  ...new Map(all.flatMap((one) => (one === undefined ? [] : [[JSON.stringify(one), one] as const]))).values(),
];

/** The value that the folders agree on. If they differ there is none, and `notices` is told. */
function agreed<T>(plural: string, values: readonly (T | undefined)[], notices: string[]): T | undefined {
  const all = distinct(values);
  if (all.length < 2) return all[0];
  notices.push(
    `The folders remember different ${plural} (${all.map(String).sort().join("; ")}), so none of these is used. To use one, name it.`,
  );
  return undefined;
}

function recallSky(given: ListOptions, memories: readonly Memory[], notices: string[]) {
  if (given.site === false) return { options: {}, used: [] };
  const sites = memories.map(({ site }) => site);
  const site = given.site === undefined ? agreed("sites", sites, notices) : undefined;
  const nights = given.night === undefined ? memories.flatMap(({ night }) => night ?? []) : [];
  const coming = nights.filter(({ end }) => Date.parse(end) > Date.now()).map(({ date }) => date);
  // A night with no site would mean the survey's own, which none of these folders asked for.
  const isSiteInDoubt = (given.site ?? site) === undefined && sites.some(Boolean);
  const night = isSiteInDoubt ? undefined : agreed("nights", coming, notices);
  const hasSky = (given.site ?? site ?? given.night ?? night) !== undefined;
  const passed =
    coming.length === 0 &&
    nights
      .map(({ date }) => date)
      .sort()
      .at(-1);
  if (passed)
    notices.push(
      `The last list was for the night of ${passed}, which has passed. This one is for ${hasSky ? "tonight" : "no site or night"}.`,
    );
  const airmasses = memories.map(({ maxAirmass }) => maxAirmass);
  const maxAirmass =
    hasSky && given.maxAirmass === undefined ? agreed("limits on airmass", airmasses, notices) : undefined;
  return {
    options: { ...(site && { site }), ...(night && { night }), ...(maxAirmass && { maxAirmass }) },
    used: [
      site && `the site ${site}`,
      night && `the night of ${night}`,
      maxAirmass && `an airmass of at most ${maxAirmass}`,
    ],
  };
}

function recallKnown(given: ListOptions, memories: readonly Memory[], notices: string[]) {
  const recalled = given.known === undefined ? memories : [];
  const tables = distinct(recalled.flatMap(({ known = [] }) => known));
  const { there = [], gone = [] } = Object.groupBy(tables, ({ path }) =>
    existsSync(path) ? "there" : "gone",
  );
  const named = (some: readonly Table[]) => distinct(some.map(({ path }) => basename(path)));
  for (const name of named(gone))
    notices.push(
      `The remembered catalogue ${name} is no longer where it was, so its objects are not marked. Put it back, or name the catalogues again.`,
    );
  const unplaced = distinct(recalled.flatMap((memory) => memory.unplaced ?? []));
  if (unplaced.length > 0)
    notices.push(
      `The last list marked objects from ${someOf(unplaced, 3)}, but its release did not remember catalogues. To mark them, name the catalogues again.`,
    );
  const hasTables = tables.length > 0 || (given.known || []).length > 0;
  const radii = memories.map(({ radius }) => radius);
  const radius = hasTables && given.radius === undefined ? agreed("radii", radii, notices) : undefined;
  const known = there.map(({ words = "", path }) => words + path);
  return {
    options: { ...(known.length > 0 && { known }), ...(radius && { radius }) },
    used: [...named(there).map((name) => `the catalogue ${name}`), radius && `a radius of ${radius}″`],
    gone,
  };
}

function recall(given: ListOptions, dirs: readonly string[]) {
  const memories = dirs.filter(isTriageFolder).map(memoryOf);
  const notices: string[] = [];
  const [sky, known] = [recallSky(given, memories, notices), recallKnown(given, memories, notices)];
  const used = [...sky.used, ...known.used].filter((part) => typeof part === "string");
  if (used.length > 0) notices.unshift(`Remembered from the last list: ${listOf(used)}.`);
  const options: ListOptions = { ...given, ...sky.options, ...known.options };
  return { options, notices, gone: known.gone };
}

/** The options, with what these folders remember in place of what is not given. It only reads. */
export function withRemembered(
  options: ListOptions,
  dirs: readonly string[],
): { options: ListOptions; notices: string[] } {
  const { gone: _, ...recalled } = recall(options, dirs);
  return recalled;
}

const isReadOnce = ({ path }: Table) => /^\/dev\/(stdin$|fd\/)/.test(path) || statSync(path).isFIFO();

/** A link such as tns-latest.csv is remembered as the link, since it may come to point elsewhere. */
const wholePath = (path: string) => join(realpathSync(dirname(path)), basename(path));

/**
 * The view for a list in `out`, and what `out` is to remember once it exists.
 * A folder that is new starts with what `from` remember. After that, only its own last list counts.
 */
export async function openViewIn(
  out: string,
  given: ListOptions,
  from: readonly string[] = [],
): Promise<{ view: View; toRemember(): { remembered: Remembered | undefined } }> {
  const { options, notices, gone } = recall(given, isTriageFolder(out) ? [out] : from);
  const view = await openView(options, notices);
  const { piped = [], files = [] } = Object.groupBy(view.tables, (one) =>
    isReadOnce(one) ? "piped" : "files",
  );
  if (piped.length > 0)
    notices.push(
      `${counted(piped.length, "catalogue")} came through a pipe, which a folder cannot remember.`,
    );
  // One that has gone is kept, so that every list says so until it is back or cleared.
  const tables = [...files.map((table) => ({ ...table, path: wholePath(table.path) })), ...gone];
  const { planned } = view;
  // Without a site, the night alone says that the list is for the survey's own.
  const isDated = options.night !== undefined && (!options.site || /\d/.test(options.night));
  const toRemember = () => {
    const known = distinct(tables).map(({ words, path }) => ({
      ...(words && { words }),
      path: relative(realpathSync(out), path).split(sep).join("/"),
    }));
    const remembered = {
      ...(planned && options.site && { site: siteText(planned.site) }),
      ...(planned && isDated && { night: { date: planned.night, end: planned.end } }),
      ...(options.maxAirmass && { maxAirmass: options.maxAirmass }),
      ...(known.length > 0 && { known, ...(options.radius && { radius: options.radius }) }),
    };
    return { remembered: Object.keys(remembered).length > 0 ? remembered : undefined };
  };
  return { view, toRemember };
}
