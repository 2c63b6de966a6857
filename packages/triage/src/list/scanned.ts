import { SkyIndex } from "@aab/catalogues/sky";
import type { Position } from "@aab/sky/angles";
import { type Choice, laterOf, latestChoices } from "../choices/table.ts";
import { SAME_PLACE_ARCSEC } from "../terms.ts";
import type { Named } from "./known.ts";

export const placeOfChoice = ({ oid, facts }: Choice): Named => ({
  ids: [oid],
  ...(facts && { ra: facts.ra, dec: facts.dec }),
  ...(facts?.mjd && { mjd: facts.mjd }),
});

/** People's choices, found by an object's IDs or by its place, since it may come back under another ID. */
export class Scanned {
  readonly saved: Choice[];
  /** The order of reading, which decides where times do not. */
  readonly #turns: Map<Choice, number>;
  readonly #byOid: Map<string, Choice>;
  readonly #sky: SkyIndex<Position & { choice: Choice }> | null;

  constructor(rows: readonly Choice[] = []) {
    const choices = latestChoices(rows);
    this.saved = choices.filter(({ decision }) => decision === "saved");
    this.#turns = new Map(choices.map((choice, at) => [choice, at]));
    this.#byOid = new Map(choices.map((choice) => [choice.oid, choice]));
    const placed = choices.flatMap((choice) => (choice.facts ? { ...choice.facts, choice } : []));
    this.#sky = placed.length > 0 ? new SkyIndex(placed, SAME_PLACE_ARCSEC) : null;
  }

  get savedPlaces(): Named[] {
    return this.saved.map(placeOfChoice);
  }

  allOn({ ids, lead: { ra, dec } }: { ids: readonly string[]; lead: Partial<Position> }): Choice[] {
    const near = ra === undefined || dec === undefined ? [] : (this.#sky?.near({ ra, dec }) ?? []);
    return [
      ...new Set([...ids.flatMap((oid) => this.#byOid.get(oid) ?? []), ...near.map(({ choice }) => choice)]),
    ];
  }

  /** The latest on an object, unless that takes a decision back. */
  on(object: Parameters<Scanned["allOn"]>[0]): Choice | undefined {
    const all = this.allOn(object).sort((a, b) => Number(this.#turns.get(a)) - Number(this.#turns.get(b)));
    const latest = all.reduce<Choice | undefined>(laterOf, undefined);
    return latest?.decision === "undecided" ? undefined : all.find(({ oid }) => oid === latest?.oid);
  }

  watches(alert: Partial<Position> & { oid: string }): boolean {
    return this.saved.length > 0 && this.on({ ids: [alert.oid], lead: alert })?.decision === "saved";
  }
}
