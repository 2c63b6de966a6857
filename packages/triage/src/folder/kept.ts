// The candidates file: whole alerts, one after another, found by the places that their decisions give.

import { join } from "node:path";
import { crc32 } from "node:zlib";
import { messageOf, parseJson, validate } from "@aab/core";
import { explainUnreadable, readPart } from "@aab/files";
import { mapTriplet, PANEL_NAMES, panelsOf } from "@aab/imaging";
import { type Alert, surveyNamed } from "@aab/surveys";
import type * as z from "zod";
import { CANDIDATES_FILE, candidateHeadSchema, type Decision, type Scored } from "./format.ts";

/** A whole alert, with the first stage's reasons. */
export interface Kept extends Pick<Alert, "candid" | "metadata" | "details" | "brokerMatches" | "stamps"> {
  reasons: string[];
}

/** A decision that has its alert kept, and the folder that keeps it. */
export type KeptAlert = Decision &
  Pick<Scored, "magnitude" | "probabilities" | "isDoubtful"> & {
    kept: [start: number, length: number];
    dir: string;
  };

export function keptIn(decision: Decision, dir: string): KeptAlert | undefined {
  const { kept, probabilities, magnitude = null } = decision;
  return kept && probabilities && { ...decision, kept, probabilities, magnitude, dir };
}

const CRC_BYTES = 4;

export function packKept(
  { candid, metadata, details, brokerMatches, reasons, stamps }: Kept,
  decision: Decision,
): Buffer {
  const { xpos, ypos } = stamps;
  const stampBytes = mapTriplet((name) => stamps[name].length);
  const head = JSON.stringify({
    candid,
    metadata,
    details,
    brokerMatches,
    reasons,
    xpos,
    ypos,
    stampBytes,
    decision,
  });
  const parts = [Buffer.from(`${head}\n`), ...PANEL_NAMES.map((name) => stamps[name])];
  const bytes = Buffer.concat([...parts, Buffer.alloc(CRC_BYTES)]);
  bytes.writeUInt32BE(crc32(bytes.subarray(0, -CRC_BYTES)), bytes.length - CRC_BYTES);
  return bytes;
}

const hasRightCrc = (bytes: Buffer) =>
  bytes.length > CRC_BYTES &&
  crc32(bytes.subarray(0, -CRC_BYTES)) === bytes.readUInt32BE(bytes.length - CRC_BYTES);

/** The alert with which some bytes begin, and how many of them it takes. Throws if it is not whole. */
export function unpackKept(bytes: Buffer): { kept: Kept; decision: Decision | undefined; length: number } {
  let at = bytes.indexOf("\n") + 1;
  const [isIntact, line] = [hasRightCrc(bytes), bytes.toString("utf8", 0, at)];
  // A checksum shows that it is as it was written, and checking each point again would double the reading.
  const { decision, xpos, ypos, stampBytes, ...head } = isIntact
    ? (JSON.parse(line) as z.output<typeof candidateHeadSchema>)
    : validate(candidateHeadSchema, parseJson(line, "its head"), "its head");
  const stamps = mapTriplet((name) => {
    at += stampBytes[name];
    return bytes.subarray(at - stampBytes[name], at);
  });
  const length = at + (decision ? CRC_BYTES : 0);
  if (length > bytes.length) throw new Error("it is cut off");
  if (decision && !isIntact && !hasRightCrc(bytes.subarray(0, length)))
    throw new Error("its checksum is wrong");
  const { brokerMatches, ...rest } = head;
  return {
    kept: { ...rest, ...(brokerMatches && { brokerMatches }), stamps: { ...stamps, xpos, ypos } },
    decision,
    length,
  };
}

/** Throws a clause on what is wrong, if the stored copy is not whole. */
function readWhole({ dir, candid, kept: [start, length] }: KeptAlert) {
  const path = join(dir, CANDIDATES_FILE);
  let bytes: Buffer;
  try {
    bytes = readPart(path, start, length);
  } catch (error) {
    throw explainUnreadable(error, path);
  }
  const opening = `{"candid":${JSON.stringify(candid)},`;
  if (bytes.length < length) throw new Error("it is cut off");
  if (bytes.toString("utf8", 0, opening.length) !== opening)
    throw new Error("other bytes stand in its place");
  const unpacked = unpackKept(bytes);
  if (unpacked.length !== length) throw new Error("its length is wrong");
  return unpacked;
}

export const readKept = (alert: KeptAlert): Kept => readWhole(alert).kept;

/** What is wrong with an alert's stored copy, if anything is. */
export function damageTo(alert: KeptAlert): string | undefined {
  try {
    const { kept, decision } = readWhole(alert);
    if (decision) return undefined;
    // It was stored with no checksum, so its stamps must show that they unpack.
    panelsOf(kept.stamps, kept.stamps, surveyNamed(alert.survey).layout).checkAll();
    return undefined;
  } catch (error) {
    return error instanceof SyntaxError ? "its head is not JSON" : messageOf(error).replace(/\.$/, "");
  }
}
