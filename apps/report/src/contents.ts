import { realpathSync } from "node:fs";

import type { Audit } from "@aab/baselines";
import { counted, protocolKey } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import {
  type Clustering,
  clustered,
  type ExpertGradesOf,
  type GivenLabels,
  isAuthorOf,
  type LoadedRun,
  loadJudge,
  narrow,
  restrictTo,
  runLoader,
  type Subset,
  splitJudges,
  withGivenLabels,
  withinLimits,
} from "@aab/experiments/score";
import type { Review } from "@aab/review/format";
import { earlierSite } from "./earlier-site.ts";
import { earlierJudges } from "./judges.ts";
import { idsOf } from "./model.ts";

export interface ReportOptions extends Clustering {
  /** Run folders, judges' among them. A judge brings the run that it grades. */
  runs: readonly string[];
  out: string;
  /** Datasets that have moved since the runs. */
  datasets?: readonly Dataset[];
  audits?: readonly Audit[];
  reviews?: readonly Review[];
  /** People's grades, to set beside the judges'. */
  experts?: ExpertGradesOf | undefined;
  /** The alerts to score the runs on. */
  subset?: Subset;
  /** From `readGivenLabels`: labels to use in place of the runs' own, which are shown beside them. */
  labels?: GivenLabels;
  /** A limit for each of some runs, by its folder, in place of `subset`. */
  limits?: ReadonlyMap<string, number | undefined>;
  /** Folders that hold runs. With them, what the site at `out` already shows stays in it. */
  keepFrom?: readonly string[];
}

const kindOf = ({ info }: LoadedRun) => JSON.stringify([info.inputsHash, info.variant, protocolKey(info)]);

/** Whether the longer run could be ranked with the shorter, on the shorter's alerts. */
function covers(longer: LoadedRun, shorter: LoadedRun): boolean {
  const ids = new Set(idsOf(longer));
  return (
    longer.info.variant.pass === "first" &&
    kindOf(longer) === kindOf(shorter) &&
    shorter.plan.every(({ id }) => ids.has(id))
  );
}

/** The runs, each of which also joins every shorter leaderboard that it covers. No run shows twice on the same alerts. */
function onEveryLeaderboard(shown: readonly LoadedRun[]): LoadedRun[] {
  const boards = [...new Map(shown.map((run) => [kindOf(run) + idsOf(run), run])).values()];
  const joined = shown.flatMap((run) =>
    boards.filter((board) => covers(run, board)).map((board) => restrictTo(run, new Set(idsOf(board)))),
  );
  return [
    ...new Map(
      [...shown, ...joined].map((run) => [JSON.stringify([realpathSync(run.dir), idsOf(run)]), run]),
    ).values(),
  ];
}

/** What the site is to show. */
export function contentsOf({
  runs,
  out,
  datasets = [],
  audits = [],
  reviews = [],
  subset = {},
  labels = new Map(),
  limits,
  keepFrom,
  cluster,
}: ReportOptions) {
  const given = splitJudges(runs);
  const load = runLoader({ datasets });
  const whole = clustered(given.runs.map(load), { cluster });
  const judges = given.judges.map((dir) => loadJudge(dir, whole));
  const chosen = limits ? withinLimits(whole, ({ dir }) => limits.get(dir)) : narrow(whole, subset);
  const named = chosen.map((run) => withGivenLabels(run, labels));
  if (!keepFrom) return { runs: named, judges, audits, reviews, kept: 0, notices: [] };

  const earlier = earlierSite(out, keepFrom);
  const loaded = new Map(whole.map((run) => [realpathSync(run.dir), run]));
  const kept = earlier.runs.flatMap(({ dir, ids }) => {
    const run = loaded.get(realpathSync(dir)) ?? load(dir);
    loaded.set(realpathSync(dir), run);
    const view = ids ? restrictTo(run, new Set(ids)) : run;
    return view.plan.length > 0 ? view : [];
  });
  const { found, lost: lostJudges, hadExperts } = earlierJudges(out, keepFrom);
  const [authors, judgeDirs] = [[...loaded.values()], given.judges.map((dir) => realpathSync(dir))];
  const keptJudges = found
    .filter(
      (judge) =>
        !judgeDirs.includes(realpathSync(judge.dir)) && authors.some((run) => isAuthorOf(judge, run)),
    )
    .map(({ dir }) => loadJudge(dir, authors));
  const lost = earlier.lost + lostJudges;
  const isRedone = (old: Audit) =>
    audits.some(
      ({ dataset, shuffled }) => dataset.inputsHash === old.dataset.inputsHash && shuffled === old.shuffled,
    );
  return {
    runs: onEveryLeaderboard(clustered([...named, ...kept], { cluster })),
    judges: [...judges, ...keptJudges],
    audits: [...earlier.audits.filter((old) => !isRedone(old)), ...audits],
    reviews: [...earlier.reviews, ...reviews],
    kept: loaded.size - new Set(whole.map(({ dir }) => realpathSync(dir))).size,
    notices: [
      lost > 0 &&
        `${counted(lost, "run")} that the report showed before could not be found in ${keepFrom.join(", ")}. To show runs from elsewhere, name them all to aab report.`,
      hadExperts &&
        "The report no longer sets its judges beside experts. For that, run aab report with `experts` again.",
    ].filter((notice) => notice !== false),
  };
}
