import { type AlertClass, messageOf } from "@aab/core";
import { mapTriplet, panelsOf } from "@aab/imaging";
import { surveyNamed } from "@aab/surveys";
import { type Candidate, readKept } from "../folder/candidates.ts";
import type { Problem } from "../folder/format.ts";
import type { Tally } from "../folder/tally.ts";
import type { Opinion } from "../shortlist.ts";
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
export function reordered(
  eligible: readonly Candidate[],
  opinions: ReadonlyMap<string, Opinion>,
): Candidate[] {
  const group = ({ candid }: Candidate) => {
    const agrees = opinions.get(candid)?.agrees ?? null;
    return agrees === null ? 1 : agrees ? 0 : 2;
  };
  return eligible.toSorted((a, b) => group(a) - group(b));
}

/**
 * The first stage unpacks only the stamps that it needs, and a page or a model needs all three. So the first `count`
 * candidates are checked here, and those with a damaged stamp give way.
 */
export function withWholeStamps(
  candidates: readonly Candidate[],
  count: number,
): { whole: Candidate[]; damaged: Problem[] } {
  const [whole, damaged] = [[] as Candidate[], [] as Problem[]];
  for (const candidate of candidates) {
    const { survey, oid, candid, dir } = candidate;
    const stamps = whole.length < count && readKept(candidate).stamps;
    try {
      const panels = stamps && panelsOf(stamps, stamps, surveyNamed(survey).layout);
      if (panels) mapTriplet((name) => panels[name]);
      whole.push(candidate);
    } catch (error) {
      damaged.push({
        source: dir,
        where: `${oid}'s alert ${candid}`,
        problem: messageOf(error),
        candid,
        oid,
      });
    }
  }
  return { whole, damaged };
}

/** The list, best first, and then the candidates off it of which the first stage is least sure. */
export function worthAsking(
  eligible: readonly Candidate[],
  target: AlertClass,
  top: number,
  most = top + Math.ceil(top / 2),
): Candidate[] {
  const sureness = ({ probabilities }: Candidate) => Math.abs(probabilities[target] - 0.5);
  const { whole } = withWholeStamps(eligible, top);
  const doubtful = whole.slice(top).sort((a, b) => sureness(a) - sureness(b));
  return [...whole.slice(0, top), ...withWholeStamps(doubtful, most - top).whole].slice(0, most);
}
