import { basename, join, relative, resolve } from "node:path";
import type { Variant } from "@aab/core";
import type { RunScore } from "@aab/experiments/score";

/** A path that can be pasted into a shell. */
function shellWord(path: string): string {
  const short = relative(".", path) || ".";
  return /^[\w./][\w./-]*$/.test(short) ? short : `'${resolve(path).replaceAll("'", "'\\''")}'`;
}

export const triageHint = (dataset: string): string =>
  `These alerts have no labels, so they have no score. To pick targets from them, run: aab triage ${shellWord(dataset)} --out night`;

const AFTER_PASS: Partial<Record<Variant["pass"], string>> = {
  second:
    "Some answers change by chance. To see how many, repeat this command with --control and another --out.",
  control: "To set it beside its second pass, name both folders to aab compare.",
};

export function stepsAfter(
  dir: string,
  dataset: string | undefined,
  { variant, alerts, unlabelled }: RunScore,
): string[] {
  // A site of its own, since the default one may hold a whole suite.
  const [run, site] = [shellWord(dir), shellWord(join("reports", basename(resolve(dir))))];
  return [
    dataset && unlabelled === alerts ? triageHint(dataset) : `For every figure: aab score ${run}`,
    `For a site with every alert and reply: aab report ${run} --out ${site}`,
    AFTER_PASS[variant.pass],
  ].filter((line) => line !== undefined);
}
