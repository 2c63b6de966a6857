// Packets and folders for the tests of triage, and of what builds on it.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asJson } from "./packets.ts";
import { workspaceRoot } from "./real-data.ts";
import { readLines, type Scratch } from "./scratch.ts";

interface Simulated {
  oid: string;
  candid: string;
  ra: number;
  dec: number;
  label: string;
  metadata: object;
  details: { fields: object };
  stamps: Record<"science" | "reference" | "difference" | "xpos" | "ypos", unknown>;
}

/** A simulated alert as a ZTF packet. */
function packetOf({ oid, candid, ra, dec, metadata, details, stamps, label }: Simulated) {
  const { science, reference, difference, xpos, ypos } = stamps;
  return {
    label,
    objectId: oid,
    candidate: { candid, ra, dec, xpos, ypos, ...metadata, ...details.fields },
    cutoutScience: science,
    cutoutTemplate: reference,
    cutoutDifference: difference,
  };
}
type Packet = ReturnType<typeof packetOf>;

export const changed = (packet: Packet, candidate: object, more = {}) => ({
  ...packet,
  ...more,
  candidate: { ...packet.candidate, ...candidate },
});
export const decisionsIn = (dir: string) => readLines(join(dir, "decisions.jsonl"));
export const oids = (targets: readonly { oid: string }[]) => targets.map(({ oid }) => oid);

/** Gives paths in a fresh copy of the folders that a release made. */
export function releasedNightsIn(scratch: Scratch) {
  const copy = scratch.path();
  cpSync(join(workspaceRoot, "fixtures/format-1-nights"), copy, { recursive: true });
  return (...parts: string[]) => join(copy, ...parts);
}

/** Some simulated alerts as packets, and ways to save packets. */
export function packetsOf(alerts: Iterable<Simulated>, scratch: Scratch) {
  const PACKETS = Array.from(alerts, packetOf);
  return {
    PACKETS,
    packetFor: ({ candid }: { candid: string }) =>
      PACKETS.find(({ candidate }) => candidate.candid === candid),
    fileOf: (packets: readonly object[]) =>
      scratch.file("night.jsonl", packets.map((one) => `${asJson(one)}\n`).join("")),
    folderOf(packets: readonly Packet[]) {
      const dir = scratch.dir();
      for (const one of packets) writeFileSync(join(dir, `${one.candidate.candid}.json`), asJson(one));
      return dir;
    },
    releasedNights: () => releasedNightsIn(scratch),
  };
}
