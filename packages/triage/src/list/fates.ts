// Brings decisions.jsonl up to date with a list, a piece at a time.
import { closeSync, copyFileSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeJsonLines, writingTo } from "@aab/files";
import { eachDecision } from "../folder/decisions.ts";
import {
  DECISIONS_FILE,
  type DecisionLine,
  type Problem,
  type Scored,
  UNREADABLE_FILE,
  withCrc,
} from "../folder/format.ts";
import { IdTable } from "../folder/id-table.ts";
import type { Night } from "../folder/night.ts";

export type Fate = Pick<Scored, "stage" | "reason">;

export interface Fates {
  /** Of an alert that was a candidate when it was read. */
  of(decision: Scored): Fate;
  problems: readonly Problem[];
}

const LINES_AT_ONCE = 2000;

/** Parsing puts the keys in the schema's order, and a reader wants these first. */
const lineOf = ({ candid, oid, stage, reason, ...rest }: DecisionLine) =>
  `${JSON.stringify({ candid, oid, stage, reason, ...rest })}\n`;

export function writeFates(out: string, { folders, tally }: Night, fates: Fates, isMerge: boolean): void {
  const [path, written] = [join(out, DECISIONS_FILE), new IdTable()];
  writingTo(out, () => {
    const draft = openSync(`${path}.tmp`, "w");
    const lines: string[] = [];
    const add = (line: DecisionLine) => {
      if (lines.push(lineOf(withCrc(line))) >= LINES_AT_ONCE) writeFileSync(draft, lines.splice(0).join(""));
    };
    try {
      for (const { dir } of folders) {
        const { damagedLines } = eachDecision(dir, (decision) => {
          const { candid } = decision;
          // A live worker may have added alerts since the list was made.
          if (!tally.has(candid) && !tally.damaged.has(candid)) return;
          if (tally.isMended(decision, dir) || !written.raise(candid, 0)) return;
          if (decision.stage === "cut" || !decision.kept) add(decision);
          else add({ ...decision, ...fates.of(decision), ...(isMerge && { kept: undefined }) });
        });
        if (damagedLines > 0 && !isMerge) copyFileSync(path, `${path}.damaged`);
      }
      for (const { candid, oid, where, problem } of fates.problems)
        if (candid && oid && written.raise(candid, 0))
          add({ candid, oid, stage: "unreadable", reason: `unreadable: ${where}: ${problem}` });
      writeFileSync(draft, lines.join(""));
      fsyncSync(draft);
      renameSync(`${path}.tmp`, path);
    } finally {
      closeSync(draft);
      rmSync(`${path}.tmp`, { force: true });
    }
    writeJsonLines(join(out, UNREADABLE_FILE), fates.problems);
  });
}
