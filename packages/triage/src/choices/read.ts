import { statSync } from "node:fs";
import { readTable, readTableText } from "@aab/tables";
import { type Choice, latestChoices, parseChoices } from "./table.ts";

export type Decided = Choice & { decision: "saved" | "rejected" };

/** The latest decision on each object, from the files that the scanning page downloads. */
export function readChoices(paths: readonly string[]): Decided[] {
  const all = paths.flatMap((path) => parseChoices(path, readTableText(path)));
  return latestChoices(all).filter((choice): choice is Decided => choice.decision !== "undecided");
}

const MOST_BYTES = 64 * 2 ** 20;

/** Whether it has the columns of a choices file. A pipe is not looked at, since it can be read only once. */
export function isChoicesFile(path: string): boolean {
  try {
    const stat = statSync(path);
    if (!stat.isFile() || stat.size > MOST_BYTES) return false;
    readTable(path, { oid: ["oid"], decision: ["decision"] }, ["oid", "decision"]);
    return true;
  } catch {
    return false;
  }
}
