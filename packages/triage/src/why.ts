import type { LookUp } from "@aab/catalogues";
import { isSameName } from "@aab/catalogues/names";
import { SkyIndex } from "@aab/catalogues/sky";
import type { Position } from "@aab/sky/angles";
import { eachLine } from "./folder/decisions.ts";
import type { DecisionLine } from "./folder/format.ts";
import { readFolder } from "./folder/read-folder.ts";
import { cutOf } from "./folder/traces.ts";
import { withRemembered } from "./list/remembered.ts";
import { mayJoin } from "./objects/group.ts";
import { SAME_PLACE_ARCSEC } from "./terms.ts";

export interface Explanation {
  id: string;
  /** What became of the object. Null if none of its alerts was read. */
  verdict: string | null;
  /** The object's alerts under all its IDs, or the one alert, earliest first. */
  alerts: DecisionLine[];
}

export const reasonOf = ({ stage, reason }: DecisionLine) => (stage === "cut" ? `cut by ${reason}` : reason);

export const timeOf = (line: DecisionLine) => ("mjd" in line ? line.mjd : 0);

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

type Rows = Awaited<ReturnType<LookUp["named"]>>;

const soughtBy = (rows: Rows = []): Sought => ({
  oids: new Set(rows.flatMap(({ ids }) => ids)),
  near: rows.flatMap(({ position, radius }) => (position ? new SkyIndex([position], radius) : [])),
});

function around(lines: readonly DecisionLine[]): Sought {
  const placed = lines.filter((line) => "ra" in line && mayJoin(cutOf(line))) as Position[];
  return {
    oids: new Set(lines.flatMap((line) => [line.oid, ...(("ids" in line && line.ids) || [])])),
    near: [new SkyIndex(placed.slice(-1), SAME_PLACE_ARCSEC)],
  };
}

/** What became of some objects, by any of their IDs or names, or of some alerts. `rows` are a catalogue's for further names. */
export function why(dir: string, ids: readonly string[], rows?: ReadonlyMap<string, Rows>): Explanation[] {
  readFolder(dir);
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
  const sought = named.map((lines, at) =>
    lines.length > 0 ? around(lines) : soughtBy(rows?.get(String(wanted[at]?.[1]))),
  );
  const whole = linesOf(
    dir,
    sought.map(({ oids, near }) => (line) => {
      if (oids.has(line.oid) || ("ids" in line && line.ids?.some((id) => oids.has(id)))) return true;
      return "ra" in line && mayJoin(cutOf(line)) && near.some((sky) => sky.near(line).length > 0);
    }),
  );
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

/** The same, where only a catalogue knows a name, as it does for an object that was cut. By default they are those of the last list. */
export async function whyInCatalogues(
  dir: string,
  ids: readonly string[],
  known?: readonly string[],
  onNotice?: (notice: string) => void,
): Promise<Explanation[]> {
  const explanations = why(dir, ids);
  const missing = explanations.filter(({ alerts }) => alerts.length === 0);
  if (missing.length === 0) return explanations;
  const { options, notices } = withRemembered({ site: false, known }, [dir]);
  for (const notice of notices) onNotice?.(notice);
  if (!options.known) return explanations;
  const lookUp = await (await import("@aab/catalogues")).openLookUp(options.known, {
    radius: options.radius,
  });
  const rows = new Map<string, Rows>();
  for (const { id } of missing) rows.set(id, await lookUp.named(id));
  return why(dir, ids, rows);
}
