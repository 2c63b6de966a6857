import { createWriteStream, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { writeJson } from "@aab/files";
import {
  EVIDENCE_FOLDER,
  EVIDENCE_FORMAT_VERSION,
  type EvidenceLine,
  type EvidenceSource,
  evidenceLines,
  evidenceSources,
  SOURCES_FILE,
} from "./format.ts";

export type Found = Partial<EvidenceLine>;

/** Empty lists are left out. */
export function lineText(id: string, found: Found): string {
  return `${JSON.stringify({ id, ...Object.fromEntries(Object.entries(found).filter(([, list]) => list?.length)) })}\n`;
}

/** A curve is known only up to the day when it was frozen, so it keeps that date under a source with another. */
function dated(line: Found | undefined, from: EvidenceSource, to: EvidenceSource): Found | undefined {
  const isMoved = line && from.kind === "lightcurve" && from.frozenAt !== to.frozenAt;
  return isMoved ? { frozenAt: from.frozenAt, ...line } : line;
}

/**
 * Puts a source in place, each file in one step. A line that is already frozen is kept, and `lineOf` gives the
 * rest. The caller holds the dataset's lock.
 */
export async function storeSource(
  dir: string,
  source: EvidenceSource,
  ids: Iterable<string>,
  lineOf: (id: string) => Found | undefined,
): Promise<void> {
  const folder = join(dir, EVIDENCE_FOLDER);
  const sources = evidenceSources(dir);
  const place = sources.findIndex(({ file }) => file === source.file);
  const frozen = place < 0 ? undefined : evidenceLines(dir, source);
  const draft = join(folder, `${source.file}.tmp`);
  mkdirSync(folder, { recursive: true });
  try {
    await pipeline(
      function* () {
        for (const id of ids) {
          const found = dated(frozen?.of(id), sources[place] ?? source, source) ?? lineOf(id);
          if (found) yield lineText(id, found);
        }
      },
      createWriteStream(draft, { flush: true }),
    );
    // Listed first: a kill between the two leaves alerts that lack lines, and never lines under the wrong terms.
    if (!frozen) rmSync(join(folder, source.file), { force: true });
    writeJson(join(folder, SOURCES_FILE), {
      formatVersion: EVIDENCE_FORMAT_VERSION,
      sources: place < 0 ? [...sources, source] : sources.with(place, source),
    });
    renameSync(draft, join(folder, source.file));
  } finally {
    rmSync(draft, { force: true });
  }
}

const termsOf = (source: EvidenceSource) =>
  source.kind === "catalogues"
    ? [source.radiusArcsec, source.releasedMjd, source.isOfTypes].join()
    : source.allForced;

/** Copies some alerts' evidence to another dataset. What that has frozen for itself stays. */
export async function carryEvidence(from: string, to: string, ids: () => Iterable<string>): Promise<void> {
  if (realpathSync(from) === realpathSync(to)) return;
  for (const source of evidenceSources(from)) {
    const own = evidenceSources(to).find(({ file }) => file === source.file);
    if (own && termsOf(own) !== termsOf(source)) continue;
    const lines = evidenceLines(from, source);
    await storeSource(to, own ?? source, ids(), (id) => dated(lines.of(id), source, own ?? source));
  }
}
