import { relative, resolve } from "node:path";
import type { RunScore } from "@aab/experiments/score";

/** A path that can be pasted into a shell. */
function shellWord(path: string): string {
  const short = relative(".", path) || ".";
  return /^[\w./][\w./-]*$/.test(short) ? short : `'${resolve(path).replaceAll("'", "'\\''")}'`;
}

export const triageHint = (dataset: string): string =>
  `These alerts have no labels, so they have no score. To pick targets from them, run: aab triage ${shellWord(dataset)} --out night`;

export function stepsAfter(dir: string, { variant }: RunScore): string[] {
  const run = shellWord(dir);
  return [
    "Next:",
    `  aab score ${run}    # every figure`,
    `  aab report ${run}   # a site with every alert and reply`,
    ...(variant.pass === "second"
      ? ["Some answers change by chance, so repeat this command with --control, and compare the two runs."]
      : []),
  ];
}
