import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { simulateNight } from "@aab/datasets/simulate";
import { readLines, Scratch, workspaceRoot } from "@aab/testkit";
import { asJson } from "@aab/testkit/packets";
import { afterAll } from "vitest";

export const scratch = new Scratch();
afterAll(scratch.remove);

/** A simulated alert as a ZTF packet. */
function packetOf({ oid, candid, ra, dec, metadata, details, stamps, label }) {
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

export const PACKETS = Array.from(simulateNight(100), packetOf);
export const changed = (packet, candidate, more = {}) => ({
  ...packet,
  ...more,
  candidate: { ...packet.candidate, ...candidate },
});
export const fileOf = (packets) =>
  scratch.file("night.jsonl", packets.map((one) => `${asJson(one)}\n`).join(""));

export function folderOf(packets) {
  const dir = scratch.dir();
  for (const one of packets) writeFileSync(join(dir, `${one.candidate.candid}.json`), asJson(one));
  return dir;
}

export const decisionsIn = (dir) => readLines(join(dir, "decisions.jsonl"));
export const packetFor = ({ candid }) => PACKETS.find(({ candidate }) => candidate.candid === candid);
export const oids = (targets) => targets.map(({ oid }) => oid);

/** Gives paths in a fresh copy of the folders that a release made. */
export function releasedNights() {
  const copy = scratch.path();
  cpSync(join(workspaceRoot, "fixtures/format-1-nights"), copy, { recursive: true });
  return (...parts) => join(copy, ...parts);
}
