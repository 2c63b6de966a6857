import {
  changesIn,
  type EvidenceFindings,
  evidenceFindings,
  fullestOf,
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

/** What the runs of one dataset show together. */
export function suiteOf({ slug, runs: standings }: Collection): Suite {
  const fullest = fullestOf(standings.map(({ run }) => run));
  const largest = standings.filter(({ run }) => fullest.includes(run));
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
