// The candidates file: whole alerts, one after another, found by the places that their decisions give.

import { join } from "node:path";
import { crc32 } from "node:zlib";
import { messageOf, parseJson, validate } from "@aab/core";
import { explainUnreadable, readPart } from "@aab/files";
import { mapTriplet, PANEL_NAMES, panelsOf } from "@aab/imaging";
import { type Alert, surveyNamed } from "@aab/surveys";
import { CANDIDATES_FILE, candidateHeadSchema, type Scored } from "./format.ts";

/** An alert that could be listed, with the first stage's reasons. */
export interface Kept extends Pick<Alert, "candid" | "metadata" | "details" | "stamps"> {
  reasons: string[];
}

/** A decision that has its alert kept, and the folder that keeps it. */
export interface Candidate extends Scored {
  kept: [start: number, length: number];
  dir: string;
}

const CRC_BYTES = 4;

export function packKept({ candid, metadata, details, reasons, stamps }: Kept, decision: Scored): Buffer {
  const { xpos, ypos } = stamps;
  const stampBytes = mapTriplet((name) => stamps[name].length);
  const head = JSON.stringify({ candid, metadata, details, reasons, xpos, ypos, stampBytes, decision });
  const parts = [Buffer.from(`${head}\n`), ...PANEL_NAMES.map((name) => stamps[name])];
  const bytes = Buffer.concat([...parts, Buffer.alloc(CRC_BYTES)]);
  bytes.writeUInt32BE(crc32(bytes.subarray(0, -CRC_BYTES)), bytes.length - CRC_BYTES);
  return bytes;
}

const hasRightCrc = (bytes: Buffer) =>
  bytes.length > CRC_BYTES &&
  crc32(bytes.subarray(0, -CRC_BYTES)) === bytes.readUInt32BE(bytes.length - CRC_BYTES);

/** The candidate with which some bytes begin, and how many of them it takes. Throws if it is not whole. */
export function unpackKept(bytes: Buffer): { kept: Kept; decision: Scored | undefined; length: number } {
  let at = bytes.indexOf("\n") + 1;
  const { decision, xpos, ypos, stampBytes, ...head } = validate(
    candidateHeadSchema,
    parseJson(bytes.toString("utf8", 0, at), "its head"),
    "its head",
  );
  const stamps = mapTriplet((name) => {
    at += stampBytes[name];
    return bytes.subarray(at - stampBytes[name], at);
  });
  const length = at + (decision ? CRC_BYTES : 0);
  if (length > bytes.length) throw new Error("it is cut off");
  if (decision && !hasRightCrc(bytes.subarray(0, length))) throw new Error("its checksum is wrong");
  return { kept: { ...head, stamps: { ...stamps, xpos, ypos } }, decision, length };
}

function bytesOf({ dir, kept: [start, length] }: Candidate): Buffer {
  const path = join(dir, CANDIDATES_FILE);
  try {
    return readPart(path, start, length);
  } catch (error) {
    throw explainUnreadable(error, path);
  }
}

export const readKept = (candidate: Candidate): Kept => unpackKept(bytesOf(candidate)).kept;

/** What is wrong with a candidate's stored copy, if anything is. */
export function damageTo(candidate: Candidate): string | undefined {
  try {
    const bytes = bytesOf(candidate);
    const opening = `{"candid":${JSON.stringify(candidate.candid)},`;
    if (bytes.length < candidate.kept[1]) return "it is cut off";
    if (bytes.toString("utf8", 0, opening.length) !== opening) return "other bytes stand in its place";
    if (hasRightCrc(bytes)) return undefined;
    const { kept, length } = unpackKept(bytes);
    if (length !== bytes.length) return "its length is wrong";
    // It was stored with no checksum, so its stamps must show that they unpack.
    const panels = panelsOf(kept.stamps, kept.stamps, surveyNamed(candidate.survey).layout);
    mapTriplet((name) => panels[name]);
    return undefined;
  } catch (error) {
    return error instanceof SyntaxError ? "its head is not JSON" : messageOf(error).replace(/\.$/, "");
  }
}
