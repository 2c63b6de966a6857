import type { Audit } from "@aab/baselines";
import { compareText, counted, protocolKey, variantMarks } from "@aab/core";
import { type Dataset, labelKindOf, labelsHash } from "@aab/datasets/folder";
import { leaderboards } from "@aab/experiments/compare";
import { fingerprintOf, type LoadedRun, type RunScore, withDistinctNames } from "@aab/experiments/score";
import { sha256 } from "@aab/files";
import type { PairTest } from "@aab/metrics";
import { describeLabels, type RankedSummary, type Scope } from "@aab/reporting";
import type { Review } from "@aab/review/format";
import { scopeOfRun } from "./scopes.ts";
import { protocolOf, titlesOf } from "./words.ts";

/** A run's place on its leaderboard. */
export interface Standing {
  /** Names its files. */
  slug: string;
  run: LoadedRun;
  score: RankedSummary & Required<Pick<RankedSummary, "href" | "alertsHref">> & { scope: Scope };
}

/** The runs of one leaderboard. */
export interface Cohort {
  /** Names its section and its files. */
  id: string;
  title: string;
  runs: [Standing, ...Standing[]];
  pairs: PairTest[];
}

/** The runs of one dataset, which share an alert browser. */
export interface Collection {
  slug: string;
  runs: [Standing, ...Standing[]];
  /** Null when it has gone. */
  dataset: Dataset | null;
}

const collectionSlug = ({ info }: LoadedRun) => `alerts-${info.inputsHash.replace(/\W/g, "").slice(0, 8)}`;

export const idsOf = ({ plan }: LoadedRun) => plan.map(({ id }) => id).sort();

/** It depends on no other run, so a link never comes to lead to another. */
function slugOf(run: LoadedRun): string {
  const words = run.info.name
    .toLowerCase()
    .replace(/[^a-z0-9.]+/g, "-")
    .slice(0, 60)
    .replace(/^[.-]+|[.-]+$/g, "");
  const subset = run.narrowed ? `-on-${sha256(idsOf(run).join()).slice(0, 6)}` : "";
  return `run-${words}-${fingerprintOf(run)}${subset}`;
}

/** Beside the paper's own rows, a name alone could be taken for one of them, or for a model's. */
function shownName({ name, isModel }: RunScore): string {
  if (!isModel) return `${name} (no language model)`;
  return name.startsWith("paper/") ? `${name} (measured here)` : name;
}

export const isFirstPass = ({ runs: [{ score }] }: Cohort) => score.variant.pass === "first";
export const rankedIn = ({ runs }: Cohort) => runs.filter(({ score }) => score.rank !== null);

export function cohortsOf(loaded: readonly LoadedRun[]): Cohort[] {
  // In an order that depends on the runs alone. Of the copies of one folder, the fullest has the plain address.
  const replied = ({ records }: LoadedRun) => records.filter(({ outcome }) => outcome !== "pending").length;
  const sorted = loaded.toSorted((a, b) => compareText(slugOf(a), slugOf(b)) || replied(b) - replied(a));
  const slugs = sorted
    .map(slugOf)
    .map((slug, index, all) =>
      all.indexOf(slug) === index ? slug : `${slug}-copy-${index - all.indexOf(slug)}`,
    );
  const runs = withDistinctNames(sorted).map((run, index) => ({ ...run, slug: String(slugs[index]) }));
  const boards = leaderboards(runs).map(({ entries, pairs }) => {
    const members = entries.map(({ run, score }) => {
      const { slug } = run;
      const alertsHref = (filter: Record<string, string>) =>
        `${collectionSlug(run)}.html#${new URLSearchParams({ run: slug, ...filter })}`;
      const shown = { ...score, name: shownName(score) };
      return { slug, run, score: { ...shown, scope: scopeOfRun(shown), href: `${slug}.html`, alertsHref } };
    });
    return { runs: members as unknown as Cohort["runs"], pairs };
  });
  // First passes, real before simulated, the standard protocol before variants and evidence last, then more answers.
  const precedence = ({ runs: [{ score }] }: Pick<Cohort, "runs">) =>
    Number(score.variant.pass !== "first") * 8 +
    Number(score.dataset.simulated) * 4 +
    Number(score.variant.evidence !== undefined) * 2 +
    Number(variantMarks(score.variant).length > 0);
  boards.sort(
    (a, b) =>
      precedence(a) - precedence(b) ||
      b.runs.length * b.runs[0].score.alerts - a.runs.length * a.runs[0].score.alerts ||
      compareText(a.runs[0].slug, b.runs[0].slug),
  );
  const titles = titlesOf(boards.map(({ runs: [{ score }] }) => score));
  return boards.map((board, index) => ({
    ...board,
    id: `leaderboard-${index + 1}`,
    title: String(titles[index]),
  }));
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
    dataset: runs.find(({ run }) => run.dataset)?.run.dataset ?? null,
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

/** Says which labels an audit or a review rests on, or that they are not the ones its dataset has now. */
export function labelNotices(
  { dataset }: Pick<Review, "dataset">,
  collections: readonly Collection[],
): string[] {
  const now = collections.find(
    (collection) => collection.dataset?.info.inputsHash === dataset?.inputsHash,
  )?.dataset;
  if (!dataset || !now) return [];
  if (labelsHash(now.alerts) === dataset.labelsHash)
    return now.info.labelSource === null
      ? []
      : [`Labels: ${describeLabels({ ...now.info, labelKind: labelKindOf(now.info) })}.`];
  return [
    "These figures are out of date: they are against other labels than the dataset has now. Make them again before you quote them.",
  ];
}

function whyApart([a]: Cohort["runs"], [b]: Cohort["runs"]): string {
  const ids = new Set(idsOf(a.run));
  const shared = idsOf(b.run).filter((id) => ids.has(id)).length;
  const apart = `${a.score.name} and ${b.score.name} are ranked apart, since`;
  if (shared === 0) return `${apart} they have no alert in common.`;
  if (shared === ids.size) return `${apart} their labels differ. To score both on one set, use --labels.`;
  return `${apart} their alerts differ. A limit draws other alerts once labels have been edited. To rank these two on the ${counted(shared, "alert")} that they share, use aab report --common.`;
}

/** Says so if runs that differ only in their alerts have as many of them, which looks like one leaderboard cut in two. */
export function splitNotices(cohorts: readonly Cohort[]): string[] {
  const kind = ({ runs: [{ run, score }] }: Cohort) =>
    JSON.stringify([
      run.info.inputsHash,
      score.alerts,
      score.variant,
      protocolKey(run.info),
      protocolOf(score),
    ]);
  return [...Map.groupBy(cohorts.filter(isFirstPass), kind).values()].flatMap(([first, second]) =>
    first && second ? whyApart(first.runs, second.runs) : [],
  );
}

/** An audit stands beside runs only if it is of exactly their alerts and labels. */
export function auditFits({ dataset, shuffled }: Audit, { run }: Standing): boolean {
  return (
    !shuffled && dataset.inputsHash === run.info.inputsHash && dataset.labelsHash === labelsHash(run.plan)
  );
}
