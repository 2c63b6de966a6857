import { type Catalogue, isClass, mayBeHours } from "@aab/catalogues";
import { ALERT_CLASSES, type AlertClass } from "@aab/core";
import { sha256 } from "@aab/files";
import type { Position } from "@aab/tables";
import { seededOrder } from "../folder/spread.ts";
import { ztfId } from "./object-list.ts";

/** A table's row that may be an object at the broker. */
export interface Candidate {
  /** Its ZTF ID, or else its position as text. */
  id: string;
  /** Null if the broker can be asked for it by ID. */
  cone: (Position & { radius: number }) | null;
  /** For a supernova, the MJDs between which it peaked or was found. */
  dates: [number, number] | null;
}

/** Of each class. It bounds both memory and the requests made of the broker. */
const MOST_CANDIDATES = 20_000;
/** ZTF sees nothing south of this. */
const LEAST_DEC = -32;
/** Fewer rows than this may all lie under 24 degrees by chance. */
const ENOUGH_TO_DOUBT_UNIT = 10;

/** A seeded sample of a stream, whatever its order: the items whose IDs hash lowest. */
class Sample {
  readonly #seed: number;
  #items = new Map<string, Candidate>();
  #highest = "g";

  constructor(seed: number) {
    this.#seed = seed;
  }

  add(id: string, make: () => Candidate): void {
    if (this.#items.has(id) || sha256(`${this.#seed}:${id}`) > this.#highest) return;
    this.#items.set(id, make());
    if (this.#items.size < 2 * MOST_CANDIDATES) return;
    const kept = this.items();
    this.#items = new Map(kept.map((item) => [item.id, item]));
    this.#highest = sha256(`${this.#seed}:${kept.at(-1)?.id}`);
  }

  items(): Candidate[] {
    return seededOrder([...this.#items.values()], this.#seed).slice(0, MOST_CANDIDATES);
  }
}

/** For each class that the tables give, rows to look up, in a seeded order. */
export async function candidatesIn(
  catalogues: readonly Catalogue[],
  seed: number,
): Promise<Map<AlertClass, Candidate[]>> {
  const samples = new Map(ALERT_CLASSES.map((name) => [name, new Sample(seed)]));
  for (const catalogue of catalogues) {
    const { radius, known, positions } = catalogue;
    const pass = positions?.pass();
    let [placed, highestRa] = [0, 0];
    for await (const batch of catalogue.batches()) {
      for (const row of batch) {
        const { meaning } = catalogue.type(row);
        if (!isClass(meaning)) continue;
        const oid = [catalogue.ids(row).oid, ...catalogue.aliases(row)].map(ztfId).find(Boolean);
        const position = oid ? null : pass?.of(row);
        if (position) [placed, highestRa] = [placed + 1, Math.max(highestRa, position.ra)];
        const dates = meaning === "SN" ? catalogue.dates(row) : null;
        const isOfOld = meaning === "SN" && !dates && known?.isHistorical;
        const cone = position && position.dec >= LEAST_DEC && !isOfOld ? { ...position, radius } : null;
        const id = oid ?? (cone && `${cone.ra.toFixed(5)} ${cone.dec.toFixed(5)}`);
        if (id) samples.get(meaning)?.add(id, () => structuredClone({ id, cone, dates }));
      }
    }
    const fault = pass?.fault();
    if (fault) throw fault;
    if (positions?.assumesDegrees && placed >= ENOUGH_TO_DOUBT_UNIT && highestRa <= 24)
      throw mayBeHours(catalogue.path);
  }
  return new Map(
    [...samples]
      .map(([name, sample]) => [name, sample.items()] as const)
      .filter(([, { length }]) => length > 0),
  );
}
