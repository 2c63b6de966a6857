import { ALERT_CLASSES } from "@aab/metrics";
import { countCell, intervalCell, percentCell, shareCell, UNDEFINED } from "../cells.ts";
import type { RunSummary } from "../run-summary.ts";
import { type Table, tabulate } from "../table.ts";

function byAccuracy(runs: readonly RunSummary[]): RunSummary[] {
  return runs.toSorted(
    (a, b) =>
      Number(b.complete) - Number(a.complete) || (b.all.accuracy.value ?? 0) - (a.all.accuracy.value ?? 0),
  );
}

const nameOf = ({ name, complete, outcomes }: RunSummary) =>
  complete ? name : `${name} (unfinished: ${outcomes.pending} pending)`;

/** The runs of one cohort. */
export function leaderboardTable(runs: readonly RunSummary[]): Table {
  const rank = (run: RunSummary) => {
    const { value } = run.all.accuracy;
    if (!run.complete || value === null) return UNDEFINED;
    return String(
      1 + runs.filter((other) => other.complete && (other.all.accuracy.value ?? 0) > value).length,
    );
  };
  return tabulate({ id: "leaderboard", title: "Leaderboard" }, byAccuracy(runs), [
    { heading: "Rank", cell: rank },
    { heading: "Run", cell: nameOf },
    { heading: "Accuracy", cell: ({ all }) => shareCell(all.accuracy) },
    { heading: "95% interval", cell: ({ all }) => intervalCell(all.accuracy.ci95) },
    { heading: "Unreadable", cell: ({ replies, outcomes }) => countCell(replies - outcomes.ok) },
  ]);
}

export function perClassTable(runs: readonly RunSummary[]): Table {
  return tabulate({ id: "per-class", title: "Accuracy by true class" }, byAccuracy(runs), [
    { heading: "Run", cell: nameOf },
    ...ALERT_CLASSES.map((name) => ({
      heading: name,
      cell: (run: RunSummary) => percentCell(run.all.perClass[name].value, 1),
    })),
  ]);
}
