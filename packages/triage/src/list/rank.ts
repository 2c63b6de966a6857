import type { AlertClass } from "@aab/core";
import type { Candidate } from "../folder/candidates.ts";
import type { Tally } from "../folder/tally.ts";
import type { Opinions } from "./opinions.ts";
import type { Sky, View } from "./view.ts";

export interface Ranking {
  /** In the first stage's order. */
  eligible: Candidate[];
  /** Why a candidate cannot be listed, by its candid. */
  scanned: Map<string, string>;
  unobservable: Map<string, string>;
  sky: Sky | null;
}

export function rank(tally: Tally, view: View): Ranking {
  const sky = view.skyFor(tally.surveys);
  const ranking: Ranking = { eligible: [], scanned: new Map(), unobservable: new Map(), sky };
  for (const candidate of tally.candidates()) {
    const choice = view.scanned.get(candidate.oid);
    const airmass = sky ? sky.visibilityOf(candidate).bestAirmass : 1;
    if (choice) ranking.scanned.set(candidate.candid, `scanned: it has already been ${choice}`);
    else if (sky && (airmass === null || airmass > view.maxAirmass)) {
      const { site, night } = sky.observing;
      const how =
        airmass === null
          ? "it does not rise"
          : `its best airmass is ${airmass.toFixed(2)}, over ${view.maxAirmass},`;
      ranking.unobservable.set(
        candidate.candid,
        `unobservable: ${how} at ${site.name} on the night of ${night}`,
      );
    } else ranking.eligible.push(candidate);
  }
  return ranking;
}

/** Those that the model agrees on, then those on which it has not spoken, then the rest. Each group keeps its order. */
export function reordered(eligible: readonly Candidate[], opinions: Opinions): Candidate[] {
  const group = (candidate: Candidate) => {
    const agrees = opinions.of(candidate)?.agrees ?? null;
    return agrees === null ? 1 : agrees ? 0 : 2;
  };
  return eligible.toSorted((a, b) => group(a) - group(b));
}

/** The list, best first, and then the candidates off it of which the first stage is least sure. */
export function worthAsking(eligible: readonly Candidate[], target: AlertClass, top: number): Candidate[] {
  const sureness = ({ probabilities }: Candidate) => Math.abs(probabilities[target] - 0.5);
  const doubtful = eligible.slice(top).sort((a, b) => sureness(a) - sureness(b));
  return [...eligible.slice(0, top), ...doubtful];
}
