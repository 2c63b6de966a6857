// The candidates file: whole alerts, one after another, found by the places that their decisions give.

import { join } from "node:path";
import { messageOf, parseJson, validate } from "@aab/core";
import { readPart } from "@aab/core/files";
import { mapTriplet, PANEL_NAMES } from "@aab/imaging";
import type { Alert } from "@aab/surveys";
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

export function packKept({ candid, metadata, details, reasons, stamps }: Kept): Buffer {
  const stampBytes = mapTriplet((name) => stamps[name].length);
  const head = JSON.stringify({
    candid,
    metadata,
    details,
    reasons,
    xpos: stamps.xpos,
    ypos: stamps.ypos,
    stampBytes,
  });
  return Buffer.concat([Buffer.from(`${head}\n`), ...PANEL_NAMES.map((name) => stamps[name])]);
}

export function readKept({ dir, candid, kept: [start, length] }: Candidate): Kept {
  const path = join(dir, CANDIDATES_FILE);
  try {
    const bytes = readPart(path, start, length);
    if (bytes.length < length) throw new Error("it is cut off");
    let at = bytes.indexOf("\n") + 1;
    const head = validate(candidateHeadSchema, parseJson(bytes.toString("utf8", 0, at), "it"), "it");
    if (head.candid !== candid) throw new Error("it has another alert in that place");
    const stamps = mapTriplet((name) => {
      at += head.stampBytes[name];
      return bytes.subarray(at - head.stampBytes[name], at);
    });
    return { ...head, stamps: { ...stamps, xpos: head.xpos, ypos: head.ypos } };
  } catch (cause) {
    throw new Error(
      `Cannot read the alert ${candid} from ${path} (${messageOf(cause)}). Copy the folder again, or triage its alerts into a new one.`,
    );
  }
}
