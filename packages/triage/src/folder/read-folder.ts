// Reading triage folders, which may be in use or have been killed.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { compareText } from "@aab/core";
import { contentsOf, LOCK_FOLDER, type LogEnd, readJsonLog, readVersioned } from "@aab/files";
import type * as z from "zod";
import { TRIAGE_FORMAT_VERSION } from "../shortlist.ts";
import {
  INFO_FILE,
  type Problem,
  problemSchema,
  type TriageInfo,
  triageInfoSchema,
  UNREADABLE_FILE,
} from "./format.ts";

export interface TriageFolder {
  dir: string;
  info: TriageInfo;
}

/** What a process killed before it wrote its settings may have left. */
const LEFTOVERS = [LOCK_FOLDER, `${INFO_FILE}.tmp`];

export const isTriageFolder = (dir: string) => existsSync(join(dir, INFO_FILE));

/** As one folder's settings refer to another place, so that both can move together. */
export const pathFrom = (dir: string, path: string) =>
  relative(realpathSync(dir), realpathSync(path)).split(sep).join("/");

function isBare(dir: string): boolean {
  return statSync(dir).isDirectory() && contentsOf(dir).every((name) => LEFTOVERS.includes(name));
}

export function readFolder(dir: string): TriageFolder {
  if (!existsSync(dir)) throw new Error(`${dir} does not exist. Check the path.`);
  if (!isTriageFolder(dir)) {
    const inner =
      statSync(dir).isDirectory() &&
      readdirSync(dir)
        .sort()
        .findLast((name) => isTriageFolder(join(dir, name)));
    const example = inner ? `, such as ${join(dir, inner)}` : "";
    throw new Error(
      `${dir} is not a triage folder: it has no ${INFO_FILE}. Name one that "aab triage" made${example}.`,
    );
  }
  return { dir, info: readVersioned(join(dir, INFO_FILE), TRIAGE_FORMAT_VERSION, triageInfoSchema) };
}

/** What a folder that is to be written already holds. Other files than ours are refused. */
export function existingInfo(dir: string): TriageInfo | null {
  if (isTriageFolder(dir)) return readFolder(dir).info;
  if (!existsSync(dir) || isBare(dir)) return null;
  throw new Error(
    `${dir} holds other files, and no ${INFO_FILE}. Choose a new or empty folder with \`out\`.`,
  );
}

/**
 * The folders that hold the decisions behind these, each once. A worker that has written nothing yet adds none.
 * They come in the order of their paths, so that the same copy of an alert counts however they were named.
 */
export function workersOf(dirs: readonly string[]): TriageFolder[] {
  const visited = new Map<string, TriageFolder>();
  const visit = (dir: string) => {
    if (existsSync(dir) && isBare(dir)) return;
    const folder = readFolder(dir);
    const real = realpathSync(dir);
    if (visited.has(real)) return;
    visited.set(real, folder);
    for (const merged of folder.info.merges ?? []) visit(resolve(real, merged));
  };
  dirs.forEach(visit);
  return [...visited]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, folder]) => (folder.info.merges ? [] : folder));
}

/** Visits what has survived of one of a folder's own logs. None holds anything paid for, so damage blocks nothing. */
export function eachSurvivor<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  visit: (row: z.output<Schema>) => void,
  onDamage = () => {},
): LogEnd {
  return existsSync(path) ? readJsonLog(path, schema, visit, { onDamage }) : { torn: null, isWide: false };
}

export function eachProblem(dir: string, visit: (problem: Problem) => void): LogEnd {
  return eachSurvivor(join(dir, UNREADABLE_FILE), problemSchema, visit);
}
