import { realpathSync } from "node:fs";
import type { Audit } from "@aab/baselines";
import { compareText, variantMarks } from "@aab/core";
import { type Dataset, labelsHash } from "@aab/datasets/folder";
import { leaderboards } from "@aab/experiments/compare";
import { findDataset, loadRunWithReplies, type RunScore, type RunWithReplies } from "@aab/experiments/score";
import type { PairTest } from "@aab/metrics";
import type { RankedSummary } from "@aab/reporting";

export interface ReportRun {
  /** Names its files. */
  slug: string;
  run: RunWithReplies;
  score: RunScore & Required<RankedSummary>;
}

/** Runs that may be compared. */
export interface Cohort {
  runs: [ReportRun, ...ReportRun[]];
  pairs: PairTest[];
}

/** The runs of one dataset, which share an alert browser. */
export interface Collection {
  slug: string;
  runs: [ReportRun, ...ReportRun[]];
  /** Null when it has gone. */
  dataset: Dataset | null;
}

const collectionSlug = ({ info }: RunWithReplies) =>
  `alerts-${info.inputsHash.replace(/\W/g, "").slice(0, 8)}`;

/** In an order that depends on the runs alone, and with no two of one name. */
function loadDistinct(dirs: readonly string[]): RunWithReplies[] {
  const loaded = [
    ...new Map(dirs.map(loadRunWithReplies).map((run) => [realpathSync(run.dir), run])).values(),
  ];
  const key = ({ info }: RunWithReplies) => `${info.name}\0${info.identity}\0${info.createdAt}`;
  const seen = new Map<string, number>();
  return loaded
    .sort((a, b) => compareText(key(a), key(b)))
    .map((run) => {
      const name = `${run.info.inputsHash} ${run.info.name}`;
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return count === 1 ? run : { ...run, info: { ...run.info, name: `${run.info.name} #${count}` } };
    });
}

export function loadCohorts(dirs: readonly string[]): Cohort[] {
  const runs = loadDistinct(dirs);
  const taken = new Set<string>();
  const slugs = new Map(
    runs.map((run) => {
      const base = `run-${run.info.name
        .toLowerCase()
        .replace(/[^a-z0-9.]+/g, "-")
        .slice(0, 60)
        .replace(/^[.-]+|[.-]+$/g, "")}`;
      let slug = base;
      for (let count = 2; taken.has(slug); count++) slug = `${base}-${count}`;
      taken.add(slug);
      return [run, slug];
    }),
  );
  const cohorts = leaderboards(runs).map(({ entries, pairs }) => {
    const members = entries.map(({ run, score }) => {
      const slug = slugs.get(run) ?? "";
      const alertsHref = (filter: Record<string, string>) =>
        `${collectionSlug(run)}.html#${new URLSearchParams({ run: slug, ...filter })}`;
      return {
        slug,
        run,
        score: { ...score, href: `${slug}.html`, alertsHref },
      };
    });
    return { runs: members as Cohort["runs"], pairs };
  });
  // Real before simulated, the standard protocol before variants, then the larger.
  const standing = ({ runs: [{ score }] }: Cohort) =>
    Number(score.dataset.simulated) * 2 + Number(variantMarks(score.variant).length > 0);
  return cohorts.sort(
    (a, b) =>
      standing(a) - standing(b) ||
      b.runs[0].score.alerts - a.runs[0].score.alerts ||
      compareText(a.runs[0].slug, b.runs[0].slug),
  );
}

export function collectionsOf(cohorts: readonly Cohort[], given: readonly Dataset[]): Collection[] {
  const collections = [
    ...Map.groupBy(
      cohorts.flatMap(({ runs }) => runs),
      ({ run }) => collectionSlug(run),
    ),
  ].map(([slug, runs]) => ({
    slug,
    runs: runs as Collection["runs"],
    dataset:
      runs
        .values()
        .map(({ run }) => datasetOf(run, given))
        .find(Boolean) ?? null,
  }));
  const unused = given.find(
    ({ info }) => !collections.some(({ dataset }) => dataset?.info.inputsHash === info.inputsHash),
  );
  if (unused)
    throw new Error(
      `None of the runs was asked about ${unused.dir}. Leave it out, or name the runs' own dataset.`,
    );
  return collections;
}

function datasetOf(run: RunWithReplies, given: readonly Dataset[]): Dataset | null {
  try {
    const dataset = findDataset(run, given);
    dataset?.verify();
    return dataset;
  } catch {
    // Scores need no dataset, so a damaged one counts as gone.
    return null;
  }
}

/** An audit stands beside runs only if it is of exactly their alerts and labels. */
export function auditFits({ dataset, shuffled }: Audit, { run }: ReportRun): boolean {
  return (
    !shuffled && dataset.inputsHash === run.info.inputsHash && dataset.labelsHash === labelsHash(run.plan)
  );
}
