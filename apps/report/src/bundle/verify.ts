import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { counted, messageOf } from "@aab/core";
import { findDataset } from "@aab/experiments/score";
import { bytesOf, type Content, decodeText, hashOf, hashOfFile, readText, readVersioned } from "@aab/files";
import { identityOf, readRun } from "@aab/runner/folder";
import { readTable } from "@aab/tables";
import type { Collection } from "../model.ts";
import { givenByRuns } from "./contents.ts";
import {
  BUNDLE_FORMAT_VERSION,
  type BundleList,
  hashesIn,
  LIST_FILE,
  listSchema,
  METHODS_FILE,
  REPORT_FOLDER,
  runsOf,
} from "./format.ts";

export interface Verification {
  ok: boolean;
  runs: number;
  /** How many files were checked against the bundle's list. */
  files: number;
  /** The version that made it, if it says. */
  madeBy: string | null;
  /** Another version words its pages otherwise, so of its report only the table of replies is compared. */
  compared: "report" | "replies";
  problems: string[];
}

function againstList(dir: string, { files }: BundleList): string[] {
  const found = hashesIn(dir);
  return [...new Set([...Object.keys(files), ...Object.keys(found)])].flatMap((path) => {
    if (!(path in found)) return `${path} is missing.`;
    if (!(path in files)) return `${path} was added.`;
    return found[path] === files[path] ? [] : `${path} has changed.`;
  });
}

/** A run's prompt and settings, and its dataset's fields and images, must give the hashes that it began with. */
function againstIdentity(bundle: string, dir: string): string[] {
  const run = readRun(dir);
  if (identityOf(run.info) !== run.info.identity)
    return [`The prompt or the settings of ${dir} changed after the run began.`];
  const dataset = findDataset(run);
  if (!dataset || !realpathSync(dataset.dir).startsWith(realpathSync(bundle) + sep))
    return [`The dataset that ${dir} was asked about is not in the bundle.`];
  dataset.verify();
  return [];
}

/** The last digits of a long number may differ between versions of Node. */
const rounded = (text: string) =>
  text.replace(/\d+\.\d{10,}(e-?\d+)?/g, (number) => Number(number).toPrecision(9));

function againstFile(dir: string, path: string, content: Content): string[] {
  if (!existsSync(join(dir, path))) return [`${path} is missing.`];
  return hashOfFile(join(dir, path)) === hashOf(content) ||
    rounded(readText(join(dir, path))) === rounded(decodeText(bytesOf(content)))
    ? []
    : [`${path} is not what the replies give.`];
}

const KEYS = ["run_identity", "id", "repeat", "label", "predicted"] as const;

async function againstTable(dir: string, collections: readonly Collection[]): Promise<string[]> {
  const path = `${REPORT_FOLDER}/data/replies.csv`;
  const { rows } = await readTable(
    join(dir, path),
    Object.fromEntries(KEYS.map((key) => [key, [key]])),
    KEYS,
  );
  const stored = rows.map(({ cells }) => KEYS.map((key) => cells[key]).join());
  const given = collections
    .flatMap(({ runs }) => runs)
    .flatMap(({ run: { info, records } }) =>
      records.map(({ id, repeat, label, predicted }) => [info.identity, id, repeat, label, predicted].join()),
    );
  const surplus = new Map<string, number>();
  for (const row of stored) surplus.set(row, (surplus.get(row) ?? 0) + 1);
  for (const row of given) surplus.set(row, (surplus.get(row) ?? 0) - 1);
  const countOf = (sign: number) => surplus.values().reduce((sum, more) => sum + Math.max(0, sign * more), 0);
  const differing = Math.max(countOf(1), countOf(-1));
  return differing > 0 ? [`${path} differs from the replies in ${counted(differing, "row")}.`] : [];
}

async function problemsFrom(check: () => Promise<string[]> | string[]): Promise<string[]> {
  try {
    return await check();
  } catch (error) {
    return [messageOf(error)];
  }
}

/** Checks that a bundle is whole, and that its replies give its report. It writes nothing. */
export async function verifyBundle(dir: string, toolVersion: string): Promise<Verification> {
  const [runs, listFile] = [runsOf(dir), join(dir, LIST_FILE)];
  const list = existsSync(listFile) ? readVersioned(listFile, BUNDLE_FORMAT_VERSION, listSchema) : null;
  if (!list && (runs.length === 0 || !existsSync(join(dir, REPORT_FOLDER))))
    throw new Error(`${dir} is not a bundle. Name a folder that "aab bundle" made, unpacked.`);
  const madeBy = list?.toolVersion ?? null;
  const compared = madeBy === toolVersion ? "report" : "replies";

  const problems = list ? againstList(dir, list) : [];
  // A bundle that has methods was made with a list.
  if (!list && existsSync(join(dir, METHODS_FILE))) problems.push(`${LIST_FILE} is missing.`);
  for (const run of runs) problems.push(...(await problemsFrom(() => againstIdentity(dir, run))));
  const againstReplies = () => {
    const { site, collections, methods } = givenByRuns(dir, toolVersion);
    if (compared === "replies") return againstTable(dir, collections);
    return [
      ...site.paths.flatMap((path) => againstFile(dir, `${REPORT_FOLDER}/${path}`, site.contentOf(path))),
      ...againstFile(dir, METHODS_FILE, methods),
    ];
  };
  // One damaged file changes many pages, which would bury its name.
  if (problems.length === 0) problems.push(...(await problemsFrom(againstReplies)));
  return {
    ok: problems.length === 0,
    runs: runs.length,
    files: Object.keys(list?.files ?? {}).length,
    madeBy,
    compared,
    problems: [...new Set(problems)],
  };
}
