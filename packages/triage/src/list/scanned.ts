import { SkyIndex } from "@aab/catalogues/sky";
import type { Position } from "@aab/sky/angles";
import type { Decided } from "../choices/read.ts";
import { SAME_PLACE_ARCSEC } from "../objects/group.ts";
import type { Named } from "./known.ts";

export const placeOfChoice = ({ oid, facts }: Decided): Named => ({
  ids: [oid],
  ...(facts && { ra: facts.ra, dec: facts.dec }),
  ...(facts?.mjd && { mjd: facts.mjd }),
});

/** People's choices, found by an object's IDs or by its place, since it may come back under another ID. */
export class Scanned {
  readonly saved: Decided[];
  readonly #byOid: Map<string, Decided>;
  readonly #sky: SkyIndex<Position & { choice: Decided }> | null;

  constructor(choices: readonly Decided[] = []) {
    this.saved = choices.filter(({ decision }) => decision === "saved");
    this.#byOid = new Map(choices.map((choice) => [choice.oid, choice]));
    const placed = choices.flatMap((choice) => (choice.facts ? { ...choice.facts, choice } : []));
    this.#sky = placed.length > 0 ? new SkyIndex(placed, SAME_PLACE_ARCSEC) : null;
  }

  get savedPlaces(): Named[] {
    return this.saved.map(placeOfChoice);
  }

  allOn({ ids, lead: { ra, dec } }: { ids: readonly string[]; lead: Partial<Position> }): Decided[] {
    const near = ra === undefined || dec === undefined ? [] : (this.#sky?.near({ ra, dec }) ?? []);
    return [
      ...new Set([...ids.flatMap((oid) => this.#byOid.get(oid) ?? []), ...near.map(({ choice }) => choice)]),
    ];
  }

  /** The latest, and of two with no time the one that saves. */
  on(object: Parameters<Scanned["allOn"]>[0]): Decided | undefined {
    const savedness = ({ decision }: Decided) => Number(decision === "saved");
    return this.allOn(object).sort(
      (a, b) => Number(b.decidedAt) - Number(a.decidedAt) || savedness(b) - savedness(a),
    )[0];
  }

  watches(alert: Partial<Position> & { oid: string }): boolean {
    return this.saved.length > 0 && this.on({ ids: [alert.oid], lead: alert })?.decision === "saved";
  }
}
