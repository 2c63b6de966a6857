// Brings decisions.jsonl up to date with a list, a piece at a time.
import { closeSync, copyFileSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLASS_PHRASES } from "@aab/core";
import { writeJsonLines, writingTo } from "@aab/files";
import { eachDecision } from "../folder/decisions.ts";
import {
  DECISIONS_FILE,
  type Decision,
  type DecisionLine,
  type Problem,
  UNREADABLE_FILE,
  withCrc,
} from "../folder/format.ts";
import { IdSet } from "../folder/id-set.ts";
import type { Night } from "../folder/night.ts";
import type { SkyObject } from "../objects/sky-object.ts";
import { chance } from "../screen.ts";
import type { Opinions } from "./opinions.ts";
import type { Ranked } from "./orders.ts";
import type { Ranking } from "./rank.ts";

export interface Fates {
  /** Gives a kept alert's decision as it now stands. */
  of(decision: Decision): Decision;
  problems: readonly Problem[];
}

/** `ranked` is the whole order, of which the first `top` are listed. */
export function fateFinder(
  { tally, screening: { target } }: Night,
  { objects, absent, knownOf }: Ranking,
  ranked: readonly Ranked[],
  top: number,
  opinions: Opinions,
): Fates["of"] {
  const ranks = new Map(ranked.map(({ object }, at) => [object, at + 1]));
  const byCandid = new Map(objects.flatMap((object) => object.alerts.map(({ candid }) => [candid, object])));
  function reasonFor(object: SkyObject): string {
    const [rank, absence, opinion] = [ranks.get(object), absent.get(object), opinions.of(object)];
    if (absence) return `${absence.kind}: ${absence.reason}`;
    if (!rank) return "doubtful: the first stage takes it for an asteroid, so only the order young lists it";
    return [
      rank <= top ? `listed: rank ${rank}` : `outranked: rank ${rank}, and the list ends at ${top}`,
      ranked[rank - 1]?.standingOf(object),
      !object.byRules && `the first stage makes it ${chance(object.probability)} ${CLASS_PHRASES[target]}`,
      opinion?.class && `the model says ${CLASS_PHRASES[opinion.class]}`,
    ]
      .filter(Boolean)
      .join("; ");
  }
  return ({ ids: _ids, names: _names, ...decision }) => {
    const { candid, mjd } = decision;
    const [object, damage] = [byCandid.get(candid), tally.damaged.get(candid)];
    const isLead = object?.lead.candid === candid;
    const names = isLead ? [...new Set(knownOf(object).flatMap(({ name }) => name ?? []))] : [];
    const own = isLead && { ids: object.ids, ...(names.length > 0 && { names }) };
    if (decision.stage === "cut") return { ...decision, ...own };
    const isListed = isLead && Number(ranks.get(object)) <= top;
    const stage = isListed ? "listed" : opinions.byCandid.has(candid) ? "asked" : "scored";
    const fate = (reason: string): Decision => ({ ...decision, stage, reason, ...own });
    if (damage) return fate(`damaged: in ${damage.where}, ${damage.problem}`);
    if (isLead) return fate(reasonFor(object));
    if (!object) return decision;
    const { lead } = object;
    return fate(
      `superseded: the object has ${mjd < lead.mjd ? "a later alert" : "another alert in the same exposure"}`,
    );
  };
}

const LINES_AT_ONCE = 2000;

/** Parsing puts the keys in the schema's order, and a reader wants these first. */
const lineOf = ({ candid, oid, stage, reason, ...rest }: DecisionLine) =>
  `${JSON.stringify({ candid, oid, stage, reason, ...rest })}\n`;

export function writeFates(out: string, { folders, tally }: Night, fates: Fates, isMerge: boolean): void {
  const [path, written] = [join(out, DECISIONS_FILE), new IdSet()];
  writingTo(out, () => {
    const draft = openSync(`${path}.tmp`, "w");
    const lines: string[] = [];
    const add = (line: DecisionLine) => {
      if (lines.push(lineOf(withCrc(line))) >= LINES_AT_ONCE) writeFileSync(draft, lines.splice(0).join(""));
    };
    try {
      for (const { dir } of folders) {
        const { damagedLines } = eachDecision(dir, (decision) => {
          const { candid } = decision;
          // A live worker may have added alerts since the list was made.
          if (!tally.has(candid) && !tally.damaged.has(candid)) return;
          // Its copy was damaged, and the decision that mended it keeps none.
          if (decision.kept && tally.has(candid) && !tally.kept.has(candid)) return;
          if (!written.add(candid)) return;
          // Of several decisions on one alert, that of its whole copy counts.
          const { dir: _, ...counted } = tally.kept.get(candid) ?? { ...decision, dir };
          add(counted.kept ? { ...fates.of(counted), ...(isMerge && { kept: undefined }) } : counted);
        });
        if (damagedLines > 0 && !isMerge) copyFileSync(path, `${path}.damaged`);
      }
      for (const { candid, oid, where, problem } of fates.problems)
        if (candid && oid && written.add(candid))
          add({ candid, oid, stage: "unreadable", reason: `unreadable: ${where}: ${problem}` });
      writeFileSync(draft, lines.join(""));
      fsyncSync(draft);
      renameSync(`${path}.tmp`, path);
    } finally {
      closeSync(draft);
      rmSync(`${path}.tmp`, { force: true });
    }
    writeJsonLines(join(out, UNREADABLE_FILE), fates.problems);
  });
}
