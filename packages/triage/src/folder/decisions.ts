// Reading a folder's decisions, as far as they have survived.
import { statSync } from "node:fs";
import { join } from "node:path";
import { type LogEnd, readPart } from "@aab/files";
import {
  CANDIDATES_FILE,
  DECISIONS_FILE,
  type Decision,
  type DecisionLine,
  decisionLineSchema,
  type Scored,
} from "./format.ts";
import { unpackKept } from "./kept.ts";
import { eachSurvivor } from "./read-folder.ts";

type Stretch = NonNullable<Scored["kept"]>;

interface DecisionsEnd extends LogEnd {
  damagedLines: number;
  /** Decisions that only the candidates file still had. */
  restored: number;
  /** The candids of stored candidates whose decisions are in neither file. */
  undecided: string[];
}

const OPENING = /\{"candid":"[^"]{1,64}","metadata":/g;
const [SEARCH_BYTES, LONGEST_OPENING] = [2 ** 23, 100];

/** The stretches of a file that none of these covers. */
function* gapsBetween(covered: Stretch[], size: number): Generator<[start: number, end: number]> {
  let at = 0;
  for (const [start, length] of [...covered.sort(([a], [b]) => a - b), [size, 0] as Stretch]) {
    if (Math.min(start, size) > at) yield [at, Math.min(start, size)];
    at = Math.max(at, start + length);
  }
}

/** The whole candidates in a stretch. They are found by how they open, since a torn or damaged one may lie among them. */
function* keptBetween(path: string, from: number, to: number) {
  const starts: number[] = [];
  for (let at = from; at < to; at += SEARCH_BYTES) {
    const text = readPart(path, at, Math.min(SEARCH_BYTES + LONGEST_OPENING, to - at)).toString("latin1");
    for (const { index } of text.matchAll(OPENING)) if (index < SEARCH_BYTES) starts.push(at + index);
  }
  for (const [at, start] of starts.entries()) {
    try {
      yield { start, ...unpackKept(readPart(path, start, (starts[at + 1] ?? to) - start)) };
    } catch {
      // A kill tore it, or it was damaged and has been stored again.
    }
  }
}

/** Visits each line that can be read, and then the decision of each stored candidate that no line points to. */
export function eachLine(dir: string, visit: (line: DecisionLine) => void): DecisionsEnd {
  const [log, candidates] = [join(dir, DECISIONS_FILE), join(dir, CANDIDATES_FILE)];
  // Measured first, since a live worker may add to both files.
  const size = statSync(candidates, { throwIfNoEntry: false })?.size ?? 0;
  const covered: Stretch[] = [];
  const end = { damagedLines: 0, restored: 0, undecided: [] as string[] };
  const visitLine = (line: DecisionLine) => {
    if ("kept" in line && line.kept) covered.push(line.kept);
    visit(line);
  };
  const logEnd = eachSurvivor(log, decisionLineSchema, visitLine, () => end.damagedLines++);
  for (const [from, to] of gapsBetween(covered, size)) {
    for (const { start, length, decision, kept } of keptBetween(candidates, from, to)) {
      if (decision) {
        visit({ ...decision, kept: [start, length] });
        end.restored++;
      } else end.undecided.push(kept.candid);
    }
  }
  return { ...logEnd, ...end };
}

export function eachDecision(dir: string, visit: (decision: Decision) => void): DecisionsEnd {
  return eachLine(dir, (line) => {
    if (line.stage !== "unreadable") visit(line);
  });
}
