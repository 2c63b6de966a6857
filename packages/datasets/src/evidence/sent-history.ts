import { separation } from "@aab/catalogues";
import { compareText, type FluxPoint } from "@aab/core";
import type { Position } from "@aab/tables";
import { SAME_MOMENT_DAYS } from "./cut.ts";
import type { Subject, SubjectAlert } from "./subject.ts";

/** Rubin gives a known asteroid one object ID wherever it is, and its path would give it away. */
const SAME_PLACE_ARCSEC = 2;

type Packet = SubjectAlert & Position & { mjd: number };

/** The points at one place, each with the time of the first packet that held it. */
interface Track {
  place: Position;
  points: Map<string, { sentMjd: number; point: FluxPoint }>;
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
    return [...(this.#trackOf.get(alert.id)?.points.values() ?? [])].flatMap(({ sentMjd, point }) =>
      sentMjd <= asOfMjd + SAME_MOMENT_DAYS ? point : [],
    );
  }

  /** In order of time, so that no packet bears on what came before it. */
  #read(packets: readonly Packet[]): void {
    const tracks: Track[] = [];
    for (const packet of packets.toSorted((a, b) => a.mjd - b.mjd || compareText(a.id, b.id))) {
      const near = tracks.find(({ place }) => separation(place, packet) <= SAME_PLACE_ARCSEC);
      const track: Track = near ?? { place: packet, points: new Map() };
      if (!near) tracks.push(track);
      this.#trackOf.set(packet.id, track);
      for (const point of this.#dataset.details(packet)?.lightCurve ?? []) {
        const key = `${point.mjd} ${point.band} ${point.kind}`;
        if (!track.points.has(key)) track.points.set(key, { sentMjd: packet.mjd, point });
      }
    }
  }
}
