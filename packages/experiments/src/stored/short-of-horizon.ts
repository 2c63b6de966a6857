// A new run is refused unless its curves reach its horizon, but a stored one may have shorter curves.
import { type EvidenceUse, kindsUsed } from "@aab/core";
import { type Dataset, evidenceSources, shortCurves } from "@aab/datasets/folder";
import type { Run } from "@aab/runner/folder";

export const SHORT_MARK = "horizon not reached";

/** Whether curves that were frozen again after a run have later points which it lacked. */
function missedLaterPoints(dataset: Dataset, use: EvidenceUse, askedAt: string): boolean {
  const hashAt = (horizon: number) =>
    dataset.evidence({ ...use, kinds: kindsUsed(use), horizon }).census().hash;
  return (
    evidenceSources(dataset.dir).some(
      ({ name, frozenAt }) => use.waited?.sources.includes(name) && frozenAt > askedAt,
    ) &&
    hashAt(0) === use.waited?.hashAtAlert &&
    hashAt(use.horizon) !== use.hash
  );
}

function countedIn(dataset: Dataset, { info: { createdAt: askedAt }, plan }: Run, use: EvidenceUse) {
  try {
    const alerts = plan.map(({ id }) => dataset.alert(id));
    // The dataset may have been enriched since, and the run saw none of that.
    const sources = missedLaterPoints(dataset, use, askedAt) ? [] : (use.waited?.sources ?? []);
    return shortCurves(dataset, { horizon: use.horizon, alerts, sources, askedAt }).length;
  } catch {
    // Scores need no evidence, so damaged evidence counts as gone.
    return undefined;
  }
}

/** How many of a run's alerts had a light curve that ended before its horizon. */
export function shortOfHorizon(run: Run, dataset: Dataset | null): number {
  const { evidence } = run.info.variant;
  if (!evidence?.horizon) return 0;
  const { hashAtAlert, sources = [] } = evidence.waited ?? {};
  // Without its dataset, a run still says whether it had only packets, or no later point at all.
  const hadNothingLater = sources.length === 0 || hashAtAlert === evidence.hash;
  const count = dataset ? countedIn(dataset, run, evidence) : undefined;
  return count ?? (hadNothingLater ? run.plan.length : 0);
}

/** The mark goes in the name, and so wherever the run does. A second pass may have it from its first. */
export function nameWithMark(name: string, short: number): string {
  return short === 0 || name.includes(SHORT_MARK) ? name : `${name} (${SHORT_MARK})`;
}
