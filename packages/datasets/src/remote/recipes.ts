import { type AlerceClient, type ListedObject, mostProbable, pagedLikeThePaper } from "@aab/alerce";
import { ALERT_CLASSES, type AlertClass } from "@aab/core";
import type { SourceAlert } from "../folder/prepare.ts";
import type { BrokerAlerts } from "./broker-alerts.ts";

export interface Draw {
  client: AlerceClient;
  broker: BrokerAlerts;
  minProbability: number;
  /** MJDs of first detection. */
  window: [number, number] | undefined;
  /** How many days apart the alerts of one set may be. */
  matchDays: number;
}

/** From the start of one whole MJD to the end of another. */
export function nightsBetween(first: number, last: number): [number, number] {
  if (first > last) throw new Error("`since` must not be later than `until`, which defaults to yesterday.");
  return [first, last + 0.99999];
}

const OTHER_CLASSES = ALERT_CLASSES.filter((name) => name !== "SN");

/** The usable alerts of some objects, in their order. The next object takes the place of one that fails. */
async function* usable(
  objects: AsyncIterable<ListedObject>,
  alertOf: (object: ListedObject) => Promise<SourceAlert | null>,
): AsyncGenerator<SourceAlert> {
  for await (const object of objects) {
    const alert = await alertOf(object);
    if (alert) yield { ...alert, probability: object.probability };
  }
}

async function nextOfEach(sources: readonly AsyncIterator<SourceAlert>[]): Promise<SourceAlert[] | null> {
  const results = await Promise.all(sources.map((source) => source.next()));
  return results.some(({ done }) => done) ? null : results.map(({ value }) => value);
}

/**
 * Sets of one alert of each class, all first detected within `matchDays`, so that every class has the same dates.
 * Supernovae are the rarest, so they choose the nights, the most probable first.
 */
export async function* matchedSets({
  client,
  broker,
  minProbability,
  window,
  matchDays,
}: Draw): AsyncGenerator<SourceAlert[]> {
  const [start, end] = window ?? [0, Number.MAX_SAFE_INTEGER];
  const othersByPeriod = new Map<number, AsyncIterator<SourceAlert>[] | null>();
  const othersFrom = (from: number) =>
    OTHER_CLASSES.map((name) => {
      const firstDetected: [number, number] = [from, Math.min(end, from + matchDays - 1e-5)];
      return usable(mostProbable(client, { class: name, minProbability, firstDetected }, 100), ({ oid }) =>
        broker.firstDetection(oid, name),
      );
    });

  for await (const { oid, firstmjd, probability } of mostProbable(
    client,
    { class: "SN", minProbability, firstDetected: window },
    800,
  )) {
    // Palomar's night lies within one UTC day, so a whole MJD is a night.
    const period = start + Math.floor((firstmjd - start) / matchDays) * matchDays;
    if (!othersByPeriod.has(period)) othersByPeriod.set(period, othersFrom(period));
    const sources = othersByPeriod.get(period);
    const supernova = sources && (await broker.firstDetection(oid, "SN"));
    if (!sources || !supernova) continue;
    const others = await nextOfEach(sources);
    if (others) yield [{ ...supernova, probability }, ...others];
    else othersByPeriod.set(period, null);
  }
}

/** Sets of one alert of each class, each class's most probable objects whatever their dates. */
export async function* paperSets({
  client,
  broker,
  minProbability,
  window,
}: Draw): AsyncGenerator<SourceAlert[]> {
  const taken = new Set<string>();
  const sources = ALERT_CLASSES.map((label: AlertClass) =>
    usable(pagedLikeThePaper(client, { class: label, minProbability, firstDetected: window }), (object) =>
      broker.likeThePaper(object.oid, { ...object, label }),
    ),
  );
  for (let set = await nextOfEach(sources); set; set = await nextOfEach(sources)) {
    // Two versions of the classifier can put one object in two classes. The first to reach it keeps it.
    for (const [index, source] of sources.entries()) {
      while (taken.has(set[index]?.oid ?? "")) {
        const next = await source.next();
        if (next.done) return;
        set[index] = next.value;
      }
      taken.add(set[index]?.oid ?? "");
    }
    yield set;
  }
}
