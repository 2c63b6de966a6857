import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";

export const workspaceRoot = resolve(import.meta.dirname, "../../..");
const dataRoot = resolve(process.env.AAB_TEST_DATA ?? join(workspaceRoot, "../shared/data"));

/** Tests on real alerts and replies skip without this folder, which is not in the repository. */
export const hasRealData = existsSync(join(dataRoot, "ztf/packets"));

export function realData(...path: string[]): string {
  return join(dataRoot, ...path);
}

export function warnWithoutRealData(): void {
  if (!hasRealData) console.warn(`Skipping what needs real data: ${dataRoot} is absent. Set AAB_TEST_DATA.`);
}

export const REAL_RUNS = ["gpt54_high", "gemini25_flash_none", "opus47_think"] as const;

/** The text of real models' replies. */
export function realReplies(run: (typeof REAL_RUNS)[number]): string[] {
  const lines = readFileSync(realData("answers", `${run}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => z.object({ raw_text: z.string() }).parse(JSON.parse(line)).raw_text);
}
