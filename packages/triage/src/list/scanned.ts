import { SkyIndex } from "@aab/catalogues/sky";
import type { Position } from "@aab/sky/angles";
import type { Choice } from "../choices/choice.ts";
import { Choices } from "../choices/merge.ts";
import { type Outcome, outcomeOf } from "../choices/outcome.ts";
import { SAME_PLACE_ARCSEC } from "../terms.ts";
import type { Named } from "./known.ts";

export const placeOfChoice = ({ oid, facts }: Choice): Named => ({
  ids: [oid],
  ...(facts && { ra: facts.ra, dec: facts.dec }),
  ...(facts?.mjd && { mjd: facts.mjd }),
});

type Found = { ids: readonly string[]; lead: Partial<Position> };

/** People's choices, found by an object's IDs or by its place, since it may come back under another ID. */
export class Scanned {
  /** One for each saved object, by its ID. */
  readonly saved: Outcome[];
  readonly #choices: Choices;
  readonly #sky: SkyIndex<Position & { oid: string }> | null;

  constructor(rows: readonly Choice[] = []) {
    this.#choices = new Choices(rows);
    const { all } = this.#choices;
    const placed = all.flatMap(({ oid, facts }) => (facts ? { ...facts, oid } : []));
    this.#sky = placed.length > 0 ? new SkyIndex(placed, SAME_PLACE_ARCSEC) : null;
    const outcomes = all.flatMap(({ oid, decision, facts }) =>
      decision === "saved" ? (this.on({ ids: [oid], lead: facts ?? {} }) ?? []) : [],
    );
    const saved = new Map(
      outcomes.filter(({ decision }) => decision === "saved").map((one) => [one.oid, one]),
    );
    this.saved = [...saved.keys()].sort().map((oid) => saved.get(oid) as Outcome);
  }

  get savedPlaces(): Named[] {
    return this.saved.map(placeOfChoice);
  }

  /** The object's IDs, and then any others under which it was chosen. */
  idsOf({ ids, lead: { ra, dec } }: Found): string[] {
    const near = ra === undefined || dec === undefined ? [] : (this.#sky?.near({ ra, dec }) ?? []);
    return [...new Set([...ids, ...near.map(({ oid }) => oid).sort()])];
  }

  /** Nothing if nobody's decision stands. */
  on(object: Found): Outcome | undefined {
    const rows = this.#choices.on(this.idsOf(object));
    const outcome = rows.length > 0 ? outcomeOf(rows) : undefined;
    return outcome?.decision === "undecided" ? undefined : outcome;
  }

  watches(alert: Partial<Position> & { oid: string }): boolean {
    return this.saved.length > 0 && this.on({ ids: [alert.oid], lead: alert })?.decision === "saved";
  }
}
