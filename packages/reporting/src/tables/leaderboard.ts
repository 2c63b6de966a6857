import type { RunScore } from "@aab/experiments/score";
import { ALERT_CLASSES, type Rank } from "@aab/metrics";
import {
  countCell,
  dollarCell,
  durationCell,
  intervalCell,
  numberCell,
  proportionCell,
  shareCell,
  UNDEFINED,
} from "../cells.ts";
import { markedName } from "../run-summary.ts";
import type { Scoped } from "../scope.ts";
import { type Cell, type ColumnOf, type Table, tabulate } from "../table.ts";

export interface RankedSummary extends RunScore, Scoped {
  rank: Rank | null;
  /** The run's page, and its alerts under a filter. */
  href?: string;
  alertsHref?(filter: Record<string, string>): string;
}

function rankCell({ rank }: RankedSummary): Cell {
  if (!rank) return { text: UNDEFINED, value: null };
  return {
    text: rank.best === rank.worst ? `${rank.best}` : `${rank.best}–${rank.worst}`,
    value: rank.best,
    details: { worst: rank.worst },
  };
}

/** Over the labelled alerts, as the accuracy is. A run with none has no accuracy, so all count. */
function unreadableCell({
  alerts,
  unlabelled,
  confusion,
  replies,
  outcomes,
  alertsHref,
}: RankedSummary): Cell {
  const hasLabels = unlabelled < alerts;
  const count = hasLabels
    ? ALERT_CLASSES.reduce((sum, truth) => sum + confusion.classes[truth].unreadable, 0)
    : replies - outcomes.ok;
  const filter = { predicted: "unreadable", ...(hasLabels && { outcome: "wrong" }) };
  return { ...countCell(count), href: count > 0 ? alertsHref?.(filter) : undefined };
}

export const RUN_COLUMN: ColumnOf<RankedSummary> = {
  heading: "Run",
  cell: (run) => ({ text: markedName(run), href: run.href }),
};

/** The runs of one cohort, in the order given. */
export function leaderboardTable(runs: readonly RankedSummary[]): Table {
  return tabulate({ id: "leaderboard", title: "Leaderboard" }, runs, [
    {
      heading: "Rank",
      definition:
        "The places the run could hold. A range is a tie: McNemar's test on the same alerts, with Holm's correction, cannot tell it from its neighbours at 5%.",
      cell: rankCell,
    },
    RUN_COLUMN,
    {
      heading: "Accuracy",
      definition:
        "Replies that name the right class, of all replies. An unreadable one is wrong. ± is one standard error.",
      cell: (run) => ({ ...shareCell(run.all.accuracy), href: run.alertsHref?.({}) }),
    },
    {
      heading: "95% interval",
      definition: "Wilson's interval of the accuracy.",
      cell: ({ all }) => intervalCell(all.accuracy.ci95),
    },
    {
      heading: "Unreadable",
      definition: "Of the same replies, those that name no class: invalid, unparsable, truncated or refused.",
      cell: unreadableCell,
    },
    {
      heading: "Self-score",
      definition: "The mean grade, from 0 to 5, that the model gave its own reasoning (MSRS).",
      cell: ({ selfScore }) => numberCell(selfScore.mean, 3),
    },
    {
      heading: "Cost",
      definition:
        "US dollars known to have been billed, failed and unscored requests included. It is blank if some had no price.",
      cell: ({ spending: { knownUsd, maybeUsd, unpriced } }) => {
        const cell = dollarCell(unpriced > 0 ? null : knownUsd);
        return maybeUsd > 0 && unpriced === 0
          ? {
              ...cell,
              text: `${cell.text} (+ up to ${dollarCell(maybeUsd).text})`,
              details: { "may be added": maybeUsd },
            }
          : cell;
      },
    },
    {
      heading: "Tokens",
      definition: "Mean output tokens for each reply, reasoning included.",
      cell: ({ usage }) => countCell(usage.outputTokens.mean),
    },
    {
      heading: "Time",
      definition: "How long requests were in flight, leaving out pauses.",
      cell: ({ usage }) => durationCell(usage.wallSeconds),
    },
  ]);
}

export function perClassTable(runs: readonly RankedSummary[]): Table {
  return tabulate({ id: "per-class", title: "Accuracy by true class" }, runs, [
    RUN_COLUMN,
    ...ALERT_CLASSES.map((name) => ({
      heading: name,
      definition: `Of the replies about true ${name} alerts, those that say so.`,
      cell: (run: RankedSummary) => ({
        ...proportionCell(run.all.perClass[name], 1),
        href: run.alertsHref?.({ class: name }),
      }),
    })),
  ]);
}
