import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { isSameName } from "@aab/catalogues/names";
import { SkyIndex } from "@aab/catalogues/sky";
import type { Position } from "@aab/sky/angles";
import { eachLine } from "./folder/decisions.ts";
import type { DecisionLine } from "./folder/format.ts";
import { readFolder } from "./folder/read-folder.ts";
import { cutOf } from "./folder/traces.ts";
import { mayJoin, SAME_PLACE_ARCSEC } from "./objects/group.ts";

export interface Explanation {
  id: string;
  /** What became of the object. Null if none of its alerts was read. */
  verdict: string | null;
  /** The object's alerts under all its IDs, or the one alert, earliest first. */
  alerts: DecisionLine[];
}

export const reasonOf = ({ stage, reason }: DecisionLine) => (stage === "cut" ? `cut by ${reason}` : reason);

/** What is looked for in the decisions. */
interface Sought {
  oids: Set<string>;
  near: SkyIndex<Position>[];
}

function linesOf(dir: string, isWanted: readonly ((line: DecisionLine) => unknown)[]): DecisionLine[][] {
  const found = isWanted.map(() => new Map<string, DecisionLine>());
  eachLine(dir, (line) => {
    for (const [at, lines] of found.entries()) if (isWanted[at]?.(line)) lines.set(line.candid, line);
  });
  return found.map((lines) => [...lines.values()]);
}

/** The catalogues of the folder's last list know the names of objects that were never candidates. */
async function inCatalogues(tables: readonly string[], name: string): Promise<Sought> {
  const rows =
    tables.length > 0 ? await (await (await import("@aab/catalogues")).openLookUp(tables)).named(name) : [];
  return {
    oids: new Set(rows.flatMap(({ ids }) => ids)),
    near: rows.flatMap(({ position, radius }) => (position ? new SkyIndex([position], radius) : [])),
  };
}

function around(lines: readonly DecisionLine[]): Sought {
  const placed = lines.filter((line) => "ra" in line && mayJoin(cutOf(line))) as Position[];
  return {
    oids: new Set(lines.flatMap((line) => [line.oid, ...(("ids" in line && line.ids) || [])])),
    near: [new SkyIndex(placed.slice(-1), SAME_PLACE_ARCSEC)],
  };
}

/** What became of some objects, by any of their IDs or names, or of some alerts. `known` is by default the catalogues of the last list. */
export async function why(
  dir: string,
  ids: readonly string[],
  known?: readonly string[],
): Promise<Explanation[]> {
  const { info } = readFolder(dir);
  const tables =
    known ?? info.known?.map((path) => resolve(realpathSync(dir), path)).filter(existsSync) ?? [];
  const wanted = [...new Map(ids.map((id) => [id.trim().toLowerCase(), id]))];
  const named = linesOf(
    dir,
    wanted.map(([key]) => (line) => {
      if (line.candid === key || line.oid.toLowerCase() === key) return true;
      return (
        "ids" in line && [...(line.ids ?? []), ...(line.names ?? [])].some((name) => isSameName(name, key))
      );
    }),
  );
  const sought: Sought[] = [];
  for (const [at, lines] of named.entries())
    sought.push(lines.length > 0 ? around(lines) : await inCatalogues(tables, String(wanted[at]?.[1])));
  const whole = linesOf(
    dir,
    sought.map(({ oids, near }) => (line) => {
      if (oids.has(line.oid) || ("ids" in line && line.ids?.some((id) => oids.has(id)))) return true;
      return "ra" in line && mayJoin(cutOf(line)) && near.some((sky) => sky.near(line).length > 0);
    }),
  );
  const timeOf = (line: DecisionLine) => ("mjd" in line ? line.mjd : 0);
  return wanted.map(([key, id], at) => {
    const lines = (whole[at] ?? []).sort((a, b) => timeOf(a) - timeOf(b));
    const deciding = lines.findLast((line) => "ids" in line && line.ids) ?? lines.at(-1);
    const isAlert = lines.every(({ oid }) => oid !== key) && lines.some(({ candid }) => candid === key);
    return {
      id,
      verdict: deciding ? reasonOf(deciding) : null,
      alerts: lines.filter(({ candid }) => !isAlert || candid === key),
    };
  });
}
