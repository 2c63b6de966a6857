import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readVersioned, saveOutputs } from "@aab/files";
import { visibilityAt } from "@aab/sky";
import { readEveryChoice } from "@aab/triage";
import { SHORTLIST_FILE, shortlistSchema, TRIAGE_FORMAT_VERSION } from "@aab/triage/shortlist";
import type { FormatName } from "./format-names.ts";
import { FORMATS } from "./formats.ts";
import { isFromEarlierNight, type Selection, selectTargets } from "./taken.ts";

export interface TargetOptions {
  /** Choices files. With any, only the saved targets are taken. */
  scanned?: readonly string[] | undefined;
  /** Leaves out what was saved on earlier nights. */
  newOnly?: boolean | undefined;
}

/** The targets of a triage folder. */
export async function openTargets(
  dir: string,
  { scanned = [], newOnly }: TargetOptions = {},
): Promise<Selection> {
  const isOwnFile = [SHORTLIST_FILE, "shortlist.csv", "index.html"].includes(basename(dir));
  const path = join(isOwnFile ? dirname(dir) : dir, SHORTLIST_FILE);
  if (!existsSync(path))
    throw new Error(`${dir} has no ${SHORTLIST_FILE}. Name a folder that aab triage or aab shortlist wrote.`);
  const list = readVersioned(path, TRIAGE_FORMAT_VERSION, shortlistSchema);
  if (scanned.length === 0) return selectTargets(list);
  const choices = await readEveryChoice(scanned);
  const shown = new Set([...list.shortlist, ...list.disputed, ...list.watched].flatMap(({ ids }) => ids));
  const missing = choices.filter(
    (choice) =>
      choice.decision === "saved" && !shown.has(choice.oid) && !(newOnly && isFromEarlierNight(choice, list)),
  );
  const offList =
    missing.length > 0
      ? await (await import("@aab/triage/off-list")).candidatesOffList(dirname(path), missing)
      : [];
  const selection = selectTargets(list, choices, { offList, newOnly });
  const see = list.observing && visibilityAt(list.observing);
  for (const target of selection.targets) target.visibility ??= see?.(target) ?? null;
  return selection;
}

export const formatTargets = (selection: Selection, format: FormatName): string =>
  FORMATS[format].write(selection);

export function saveTargets(path: string, selection: Selection, format: FormatName): void {
  saveOutputs({ path, data: formatTargets(selection, format), kind: `list of targets (${format})` });
}
