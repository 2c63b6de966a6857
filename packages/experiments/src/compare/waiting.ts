import type { EvidenceUse } from "@aab/core";

/** Whether two runs drew on the same evidence, so that any difference in what they saw comes from their horizons. */
export function differOnlyInWaiting(a: EvidenceUse, b: EvidenceUse): boolean {
  const basisOf = (use: EvidenceUse) =>
    JSON.stringify([use.context, use.turns, use.allow, use.waited?.hashAtAlert ?? use.hash]);
  return (
    basisOf(a) === basisOf(b) &&
    (!a.waited || !b.waited || a.waited.sources.join() === b.waited.sources.join())
  );
}
