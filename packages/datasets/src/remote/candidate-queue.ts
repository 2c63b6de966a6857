import type { AlerceClient, PlacedObject } from "@aab/alerce";
import { daysFrom, isInTime, separation } from "@aab/catalogues";
import type { Candidate } from "./table-candidates.ts";

const IDS_IN_A_REQUEST = 50;
const REQUESTS_IN_A_TURN = 4;

/** Looks one class's candidates up at the broker, a few requests at a time. Those with an ID cost least, so they go first. */
export class CandidateQueue {
  /** How many of the candidates the broker has, with a first detection that fits their date. */
  found = 0;
  readonly size: number;
  readonly #requests: (() => Promise<PlacedObject[]>)[] = [];

  constructor(client: AlerceClient, candidates: readonly Candidate[]) {
    this.size = candidates.length;
    const named = candidates.filter(({ cone }) => !cone);
    for (let at = 0; at < named.length; at += IDS_IN_A_REQUEST) {
      const some = named.slice(at, at + IDS_IN_A_REQUEST);
      this.#requests.push(async () => {
        const objects = await client.objectsNamed(some.map(({ id }) => id));
        return some.flatMap((one) =>
          earliestOf(
            one,
            objects.filter(({ oid }) => oid === one.id),
          ),
        );
      });
    }
    for (const candidate of candidates) {
      const { cone } = candidate;
      if (!cone) continue;
      const isWithin = ({ meanra, meandec }: PlacedObject) =>
        separation(cone, { ra: meanra, dec: meandec }) <= cone.radius;
      this.#requests.push(async () =>
        earliestOf(candidate, (await client.objectsNear(cone)).filter(isWithin)),
      );
    }
  }

  get isEmpty(): boolean {
    return this.#requests.length === 0;
  }

  async next(): Promise<PlacedObject[]> {
    const objects = (
      await Promise.all(this.#requests.splice(0, REQUESTS_IN_A_TURN).map((send) => send()))
    ).flat();
    this.found += objects.length;
    return objects;
  }
}

/** ZTF may give one source several IDs, and only the earliest has its first detection. */
function earliestOf({ dates }: Candidate, objects: readonly PlacedObject[]): PlacedObject[] {
  return objects
    .filter(({ firstmjd }) => !dates || isInTime(daysFrom(dates, firstmjd)))
    .sort((a, b) => a.firstmjd - b.firstmjd)
    .slice(0, 1);
}
