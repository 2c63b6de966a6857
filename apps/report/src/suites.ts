import {
  changesIn,
  type EvidenceFindings,
  evidenceFindings,
  type SuiteFindings,
  suiteFindings,
} from "@aab/experiments/compare";
import { markedName } from "@aab/reporting";
import type { Collection, Standing } from "./model.ts";

export interface Suite {
  /** Names its sections and their files. */
  key: string;
  dataset: Standing["score"]["dataset"];
  /** By their folders. */
  members: ReadonlyMap<string, Standing>;
  findings: SuiteFindings;
  evidence: EvidenceFindings<{ standing: Standing }>;
}

/** What the runs of one dataset show together. A run that is on several leaderboards counts once, on the most alerts. */
export function suiteOf({ slug, runs: standings }: Collection): Suite {
  const largest = standings.filter(
    ({ run }) =>
      !standings.some((other) => other.run.dir === run.dir && other.run.plan.length > run.plan.length),
  );
  const members = new Map(largest.map((standing) => [standing.run.dir, standing]));
  const runs = [...members.values()].map((standing) => {
    const { run, score } = standing;
    return { ...run, info: { ...run.info, name: markedName(score) }, standing };
  });
  const changes = changesIn(runs);
  return {
    key: slug.slice(-8),
    dataset: standings[0].score.dataset,
    members,
    findings: suiteFindings(runs, changes),
    evidence: evidenceFindings(runs, changes),
  };
}
