import type { Score, UsageSummary } from "@aab/metrics";

/** What tables need to know about a run. */
export interface RunSummary extends Score {
  name: string;
  /** Equal for runs of the same alerts, labels and variant. */
  cohort: string;
  dataset: {
    name: string;
    alerts: number;
    simulated: boolean;
    official: boolean;
    labelSource: string | null;
  };
  mended: number;
  contradictory: number;
  usage: UsageSummary;
}

const alerts = (count: number) => `${count} ${count === 1 ? "alert" : "alerts"}`;

/** Such as "50 of 1500 alerts of astroalertbench (a subset)". */
export function describeAlerts({ alerts: planned, dataset }: Pick<RunSummary, "alerts" | "dataset">): string {
  const marks = [
    dataset.simulated && "SIMULATED",
    dataset.official && "the official set",
    planned < dataset.alerts && "a subset",
  ].filter(Boolean);
  const count = planned < dataset.alerts ? `${planned} of ${alerts(dataset.alerts)}` : alerts(planned);
  return `${count} of ${dataset.name}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`;
}

/** What must be said wherever the run's figures show. */
export function caveats(run: RunSummary): string[] {
  return [
    !run.complete &&
      `Unfinished: ${run.outcomes.pending} pending. Figures are over the replies so far, and the run is not ranked.`,
    run.dataset.simulated &&
      "The alerts are simulated. These figures test the software and say nothing about the sky.",
    run.unlabelled > 0 && `Unlabelled, and left out of the scores: ${alerts(run.unlabelled)}.`,
  ].filter((caveat) => caveat !== false);
}
