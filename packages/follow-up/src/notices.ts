import { someOf } from "@aab/core";
import type { FormatName } from "./format-names.ts";
import { FORMATS } from "./formats.ts";
import type { Selection } from "./taken.ts";

/** What a user must be told when these targets are written in this format. */
export function noticesOnTargets(selection: Selection, format: FormatName): string[] {
  const { targets } = selection;
  const classified = format === "requests" ? targets.filter(({ classifiedAs }) => classifiedAs !== null) : [];
  const drafts = classified[0]?.choice ? "their drafts ask for a follow-up spectrum" : "they have no draft";
  return [
    targets.some(({ simulated }) => simulated) && "Simulated targets are marked. They are not on the sky.",
    classified.length > 0 && `Already classified, so ${drafts}: ${someOf(classified.map(({ oid }) => oid))}.`,
    ...(FORMATS[format].notices?.(selection) ?? []),
  ].filter((notice) => notice !== false);
}
