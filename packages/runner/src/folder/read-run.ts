import { existsSync, realpathSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { readJsonLines, readVersioned } from "@aab/files";
import {
  INFO_FILE,
  PLAN_FILE,
  type PlanEntry,
  planEntrySchema,
  REPLIES_FILE,
  RUN_FORMAT_VERSION,
  type RunInfo,
  runInfoSchema,
} from "./format.ts";

export interface Run {
  dir: string;
  info: RunInfo;
  plan: PlanEntry[];
}

export function isRun(dir: string): boolean {
  return existsSync(join(dir, INFO_FILE));
}

export function readRun(dir: string): Run {
  if (!isRun(dir))
    throw new Error(`${dir} is not a run: it has no ${INFO_FILE}. Name a folder that "aab run" made.`);
  const info = readVersioned(join(dir, INFO_FILE), RUN_FORMAT_VERSION, runInfoSchema);
  // A crash while the folder was being made can leave it with neither.
  const isBare = ![PLAN_FILE, REPLIES_FILE].some((file) => existsSync(join(dir, file)));
  const plan = isBare ? [] : readJsonLines(join(dir, PLAN_FILE), planEntrySchema);
  if (new Set(plan.map(({ id }) => id)).size < plan.length) {
    throw new Error(`${join(dir, PLAN_FILE)} lists an alert twice. Remove the second line.`);
  }
  return { dir, info, plan };
}

/** A path as a run folder stores it: relative to the folder, with forward slashes. Both must exist. */
export function pathFromRun(dir: string, target: string): string {
  return relative(realpathSync(dir), realpathSync(target)).split(sep).join("/");
}

export function pathInRun(dir: string, stored: string): string {
  return resolve(realpathSync(dir), stored);
}
