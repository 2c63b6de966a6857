import { separation } from "@aab/catalogues";
import { compareText, type FluxPoint } from "@aab/core";
import type { Position } from "@aab/tables";
import { SAME_MOMENT_DAYS } from "./cut.ts";
import type { Subject, SubjectAlert } from "./subject.ts";

/** Rubin gives a known asteroid one object ID wherever it is, and its path would give it away. */
const SAME_PLACE_ARCSEC = 2;

type Packet = SubjectAlert & Position & { mjd: number };

/** The points at one place, in the order in which they were first sent. */
interface Track {
  place: Position;
  points: FluxPoint[];
  sentMjds: number[];
  keys: Set<string>;
}

const isPacket = (alert: SubjectAlert): alert is Packet =>
  alert.mjd !== undefined && alert.ra !== undefined && alert.dec !== undefined;

/** What an object's packets had told by a date. Each packet is read once, however many alerts the object has. */
export class SentHistory {
  readonly #dataset: Subject;
  readonly #trackOf = new Map<string, Track>();
  #byObject: Map<string, Packet[]> | undefined;

  constructor(dataset: Subject) {
    this.#dataset = dataset;
  }

  of(alert: SubjectAlert, asOfMjd: number): FluxPoint[] {
    this.#byObject ??= Map.groupBy(this.#dataset.alerts.filter(isPacket), ({ oid }) => oid);
    const packets = this.#byObject.get(alert.oid) ?? [];
    if (packets.length > 1 && isPacket(alert) && !this.#trackOf.has(alert.id)) this.#read(packets);
    const { points = [], sentMjds = [] } = this.#trackOf.get(alert.id) ?? {};
    return points.slice(0, sentMjds.findLastIndex((mjd) => mjd <= asOfMjd + SAME_MOMENT_DAYS) + 1);
  }

  /** In order of time, so that no packet bears on what came before it. */
  #read(packets: readonly Packet[]): void {
    const tracks: Track[] = [];
    for (const packet of packets.toSorted((a, b) => a.mjd - b.mjd || compareText(a.id, b.id))) {
      const near = tracks.find(({ place }) => separation(place, packet) <= SAME_PLACE_ARCSEC);
      const track: Track = near ?? { place: packet, points: [], sentMjds: [], keys: new Set() };
      if (!near) tracks.push(track);
      this.#trackOf.set(packet.id, track);
      for (const point of this.#dataset.details(packet)?.lightCurve ?? []) {
        const key = `${point.mjd} ${point.band} ${point.kind}`;
        if (track.keys.has(key)) continue;
        track.keys.add(key);
        track.points.push(point);
        track.sentMjds.push(packet.mjd);
      }
    }
  }
}
