import { appendFileSync, existsSync, mkdirSync, rmSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { linesIn } from "@aab/files";
import {
  EVIDENCE_FOLDER,
  evidenceLineSchema,
  evidenceLines,
  evidenceSources,
  hasAny,
} from "../evidence/format.ts";
import { lineText, storeSource } from "../evidence/store.ts";
import type { Dataset } from "../folder/open.ts";
import { LinesById } from "../storage/lines-by-id.ts";
import type { Keep, Source } from "./source.ts";

export interface FreezeHooks {
  onProgress(done: number, total: number): void;
  /** Throws unless this process still has the dataset's lock. */
  requireLock(): void;
}

/** Drops a last line that a kill cut short. */
function openDraft(path: string) {
  if (existsSync(path))
    truncateSync(
      path,
      linesIn(path).reduce((whole, line) => whole + (line.at(-1) === 0x0a ? line.length : 0), 0),
    );
  return new LinesById(path, evidenceLineSchema);
}

/**
 * Looks up the alerts that a source has no line for, and returns how many there were. Answers gather in a draft,
 * which no run reads, until every alert has one.
 */
export async function freeze(
  { dir, alerts }: Dataset,
  source: Source,
  { onProgress, requireLock }: FreezeHooks,
): Promise<number> {
  const { about } = source;
  const frozen = evidenceSources(dir).some(({ file }) => file === about.file)
    ? evidenceLines(dir, about)
    : null;
  // A draft that was made on other terms is not taken up.
  const terms = about.kind === "catalogues" ? `.${about.radiusArcsec}` : about.allForced ? ".whole" : "";
  const path = join(dir, EVIDENCE_FOLDER, `${about.file}${terms}.partial`);
  const lacking = alerts.filter(({ id }) => !frozen?.has(id));
  const earlier = openDraft(path);
  const wanted = lacking.filter(({ id }) => !earlier.has(id));

  let done = alerts.length - wanted.length;
  const keep: Keep = (lines) => {
    requireLock();
    mkdirSync(dirname(path), { recursive: true });
    for (const [id, found] of lines) appendFileSync(path, lineText(id, found));
    done += lines.length;
    onProgress(done, alerts.length);
  };
  if (wanted.length > 0) {
    onProgress(done, alerts.length);
    await source.lookUp(wanted, keep, () =>
      alerts.find(({ id }) => hasAny(frozen?.of(id) ?? earlier.of(id))),
    );
  }
  if (lacking.length > 0) {
    requireLock();
    const draft = openDraft(path);
    // Only xMatch's replies show what a VizieR table holds.
    if (about.kind === "catalogues")
      about.isOfTypes ||= lacking.some(({ id }) => draft.of(id)?.matches.some(({ types }) => types));
    await storeSource(
      dir,
      about,
      alerts.map(({ id }) => id),
      (id) => draft.of(id),
    );
  }
  rmSync(path, { force: true });
  return wanted.length;
}
