import { realpathSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Audit } from "@aab/baselines";
import { counted } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import { narrow, type RunWithReplies, restrictTo, type Subset } from "@aab/experiments/score";
import { loadEachOnce } from "@aab/experiments/share";
import type { Review } from "@aab/review/format";
import { earlierSite } from "./earlier-site.ts";

export interface ReportOptions {
  /** Run folders. */
  runs: readonly string[];
  out: string;
  /** Datasets that have moved since the runs. */
  datasets?: readonly Dataset[];
  audits?: readonly Audit[];
  reviews?: readonly Review[];
  /** The alerts to score the runs on. */
  subset?: Subset;
  /** A limit for each of some runs, by its folder, in place of `subset`. */
  limits?: ReadonlyMap<string, number | undefined>;
  /** Folders that hold runs. With them, what the site at `out` already shows stays in it. */
  keepFrom?: readonly string[];
}

export interface Contents {
  runs: RunWithReplies[];
  audits: readonly Audit[];
  reviews: readonly Review[];
  notices: string[];
}

/** A longer run on just the alerts of one of the others, so that it can be ranked with them. */
function onAlertsOf(others: readonly RunWithReplies[], run: RunWithReplies): RunWithReplies[] {
  const ids = new Set(run.plan.map(({ id }) => id));
  const shorter = others.find(
    ({ info, plan }) =>
      info.inputsHash === run.info.inputsHash &&
      info.variant.pass === "first" &&
      isDeepStrictEqual(info.variant, run.info.variant) &&
      plan.length < ids.size &&
      plan.every(({ id }) => ids.has(id)),
  );
  return shorter ? [restrictTo(run, new Set(shorter.plan.map(({ id }) => id)))] : [];
}

/** What the site is to show. */
export function contentsOf({
  runs,
  out,
  datasets = [],
  audits = [],
  reviews = [],
  subset = {},
  limits,
  keepFrom,
}: ReportOptions): Contents {
  const whole = loadEachOnce(runs, datasets);
  const named = limits
    ? whole.flatMap((run) => narrow([run], { limit: limits.get(run.dir) }))
    : narrow(whole, subset);
  if (!keepFrom) return { runs: named, audits, reviews, notices: [] };

  const earlier = earlierSite(out, keepFrom);
  const isNamed = new Set(runs.map((dir) => realpathSync(dir)));
  const kept = loadEachOnce(
    earlier.runs.filter((dir) => !isNamed.has(realpathSync(dir))),
    datasets,
  );
  const isRedone = (old: Audit) =>
    audits.some(
      ({ dataset, shuffled }) => dataset.inputsHash === old.dataset.inputsHash && shuffled === old.shuffled,
    );
  return {
    runs: [...named, ...kept, ...kept.flatMap((run) => onAlertsOf(named, run))],
    audits: [...earlier.audits.filter((old) => !isRedone(old)), ...audits],
    reviews: [...earlier.reviews, ...reviews],
    notices:
      earlier.lost > 0
        ? [
            `${counted(earlier.lost, "run")} that the report showed before could not be found in ${keepFrom.join(", ")}. To show runs from elsewhere, name them all to aab report.`,
          ]
        : [],
  };
}
