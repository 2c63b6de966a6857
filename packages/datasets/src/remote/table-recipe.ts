import type { PlacedObject } from "@aab/alerce";
import { type Catalogue, crossMatch, type Sighting, verdictOf } from "@aab/catalogues";
import type { AlertClass } from "@aab/core";
import type { SourceAlert } from "../folder/prepare.ts";
import { CandidateQueue } from "./candidate-queue.ts";
import type { Draw } from "./recipes.ts";
import type { Candidate } from "./table-candidates.ts";

/** The objects that were first detected in one period, by class. */
type Period = Map<AlertClass, PlacedObject[]>;

/** Checking objects means reading the tables again, so a few more are gathered than are needed. */
const SPARE_SETS = 10;

/** Draws sets of one first detection of each class that some tables give, all within `matchDays`. */
export class TableRecipe {
  /** The objects drawn so far, each under its object's ID. */
  readonly drawn: Sighting[] = [];
  readonly queues: Map<AlertClass, CandidateQueue>;
  readonly #draw: Omit<Draw, "minProbability">;
  readonly #catalogues: readonly Catalogue[];
  readonly #periods = new Map<number, Period>();
  readonly #seen = new Set<string>();
  #unchecked: { object: PlacedObject; label: AlertClass; waiting: PlacedObject[] }[] = [];

  constructor(
    draw: Omit<Draw, "minProbability">,
    catalogues: readonly Catalogue[],
    candidates: Map<AlertClass, Candidate[]>,
  ) {
    this.#draw = draw;
    this.#catalogues = catalogues;
    this.queues = new Map(
      [...candidates].map(([name, some]) => [name, new CandidateQueue(draw.client, some)]),
    );
  }

  /** Up to `wanted` sets. There are fewer if the tables run out. */
  async *sets(wanted: number): AsyncGenerator<SourceAlert[]> {
    let made = 0;
    do {
      while (this.#canGrow() && this.#setsWaiting() < wanted - made + SPARE_SETS) await this.#lookUp();
      await this.#dropContested();
      // A set from each period in turn, so that no night stands for the whole.
      while (this.#setsWaiting() > 0) {
        for (const period of this.#periods.values()) {
          const set = await this.#setFrom(period);
          if (!set) continue;
          yield set;
          if (++made === wanted) return;
        }
      }
    } while (this.#canGrow());
  }

  #setsIn(period: Period): number {
    return Math.min(...[...this.queues.keys()].map((name) => period.get(name)?.length ?? 0));
  }

  #setsWaiting(): number {
    return this.#periods.values().reduce((sum, period) => sum + this.#setsIn(period), 0);
  }

  /** Once a class has no object waiting and none to look up, more of the others cannot help. */
  #canGrow(): boolean {
    const isSpent = ([name, queue]: [AlertClass, CandidateQueue]) =>
      queue.isEmpty && !this.#periods.values().some((period) => period.get(name)?.length);
    return this.queues.values().some(({ isEmpty }) => !isEmpty) && ![...this.queues].some(isSpent);
  }

  async #lookUp(): Promise<void> {
    const { window: [start, end] = [0, Number.POSITIVE_INFINITY], matchDays } = this.#draw;
    for (const [label, queue] of this.queues) {
      for (const object of await queue.next()) {
        if (this.#seen.has(object.oid) || object.firstmjd < start || object.firstmjd > end) continue;
        this.#seen.add(object.oid);
        const key = Math.floor((object.firstmjd - start) / matchDays);
        const period: Period = this.#periods.get(key) ?? new Map();
        const waiting = period.get(label) ?? [];
        waiting.push(object);
        this.#periods.set(key, period.set(label, waiting));
        this.#unchecked.push({ object, label, waiting });
      }
    }
  }

  /** One row proposed each object. Every row of every table has a say before it is used. */
  async #dropContested(): Promise<void> {
    const unchecked = this.#unchecked.splice(0);
    if (unchecked.length === 0) return;
    const { evidence } = await crossMatch(
      this.#catalogues,
      unchecked.map(({ object }) => sightingAt(object)),
    );
    for (const { object, label, waiting } of unchecked) {
      const verdict = verdictOf(evidence.get(object.oid) ?? []);
      if (verdict === label) continue;
      waiting.splice(waiting.indexOf(object), 1);
      this.#draw.broker.skipped.push({
        where: object.oid,
        problem: `the tables do not agree that it is ${label} (${verdict})`,
      });
    }
  }

  /** The next object takes the place of one that fails. Those of a set that cannot be completed wait for another. */
  async #setFrom(period: Period): Promise<SourceAlert[] | null> {
    if (this.#setsIn(period) === 0) return null;
    const firstUsable = async (label: AlertClass) => {
      const waiting = period.get(label) ?? [];
      for (let object = waiting[0]; object; object = waiting[0]) {
        const alert = await this.#draw.broker.catalogued(object, label);
        if (alert) return alert;
        waiting.shift();
      }
      return null;
    };
    const set = await Promise.all([...this.queues.keys()].map(firstUsable));
    if (!set.every((alert) => alert !== null)) return null;
    for (const waiting of period.values()) this.drawn.push(...waiting.splice(0, 1).map(sightingAt));
    return set;
  }
}

function sightingAt({ oid, meanra, meandec, firstmjd }: PlacedObject): Sighting {
  return { id: oid, oid, candid: null, ra: meanra, dec: meandec, mjd: firstmjd };
}
