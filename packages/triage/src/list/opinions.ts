// What language models said of a night's alerts, read from the runs in its folders.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type AlertClass, compareText, RATIONALE_FIELDS, recordOf } from "@aab/core";
import { isRun, Journal, type Run, readRun, type Spending } from "@aab/runner/folder";
import { MODEL_FOLDER } from "../folder/format.ts";
import type { TriageFolder } from "../folder/read-folder.ts";
import type { Opinion } from "../shortlist.ts";

export interface Opinions {
  names: string[];
  byCandid: Map<string, Opinion>;
  /** Of the alert that is shown, or else of the latest of the object's alerts that the model saw. */
  of(object: { ids: readonly string[]; lead: { candid: string } }): Opinion | undefined;
  /** The known cost of those opinions. */
  spentUsd: number;
  /** Replies whose cost is not known. */
  unpriced: number;
  /** The most that requests without a reply may cost. */
  maybeUsd: number;
  /** The known cost of each model that was asked earlier, whose opinions are not among these. */
  earlierUsd: Map<string, number>;
}

export function modelRunsIn(dir: string): Run[] {
  const runs = join(dir, MODEL_FOLDER);
  const names = existsSync(runs) ? readdirSync(runs).sort() : [];
  return names
    .map((name) => join(runs, name))
    .filter(isRun)
    .map(readRun);
}

/** What a folder's runs have cost, or those of them that `counts` picks. */
export function spendingIn(dir: string, counts: (run: Run) => boolean = () => true): Spending {
  const total: Spending = { knownUsd: 0, maybeUsd: 0, unsettled: 0, unpriced: 0 };
  for (const run of modelRunsIn(dir).filter(counts)) {
    const { spending } = new Journal(run.dir, run.info.manySteps);
    for (const part of Object.keys(total) as (keyof Spending)[]) total[part] += spending[part];
  }
  return total;
}

/** Both surveys number their alerts in order of time. */
const isLater = (candid: string, than = "") => (candid.length - than.length || compareText(candid, than)) > 0;

/** Each folder gives the opinions of the model that it asked last. */
export async function readOpinions(folders: readonly TriageFolder[], target: AlertClass): Promise<Opinions> {
  const names = [...new Set(folders.flatMap(({ info }) => info.model?.name ?? []))].sort();
  const latestAsked = new Map<string, string>();
  const opinions: Opinions = {
    names,
    byCandid: new Map(),
    of({ ids, lead: { candid } }) {
      const latest = ids
        .flatMap((oid) => latestAsked.get(oid) ?? [])
        .reduce((a, b) => (isLater(b, a) ? b : a), "");
      const seen = this.byCandid.has(candid) ? candid : latest;
      const opinion = this.byCandid.get(seen);
      return opinion && seen !== candid ? { ...opinion, earlierAlert: seen } : opinion;
    },
    spentUsd: 0,
    unpriced: 0,
    maybeUsd: 0,
    earlierUsd: new Map(),
  };
  for (const { dir, info } of folders) {
    for (const run of modelRunsIn(dir)) {
      const { name, manySteps } = run.info;
      if (name !== info.model?.name) {
        const { knownUsd } = new Journal(run.dir, manySteps).spending;
        opinions.earlierUsd.set(name, (opinions.earlierUsd.get(name) ?? 0) + knownUsd);
        continue;
      }
      const { readAnswers } = await import("@aab/experiments/score");
      const { spending } = readAnswers(run, ({ id }, { answer }) => {
        const named = answer?.predicted ?? null;
        const rationale = answer?.rationale ?? recordOf(RATIONALE_FIELDS, () => null);
        opinions.byCandid.set(id, { class: named, agrees: named && named === target, rationale });
      });
      for (const { id, oid } of run.plan)
        if (opinions.byCandid.has(id) && isLater(id, latestAsked.get(oid))) latestAsked.set(oid, id);
      opinions.spentUsd += spending.knownUsd;
      opinions.unpriced += spending.unpriced;
      opinions.maybeUsd += spending.maybeUsd;
    }
  }
  return opinions;
}
