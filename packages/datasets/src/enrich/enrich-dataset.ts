import { join } from "node:path";
import { isPlaced } from "@aab/catalogues";
import { counted, messageOf, someOf } from "@aab/core";
import { DownloadError } from "@aab/download";
import { type FolderLock, removeIfEmpty, whileLocked } from "@aab/files";
import { EVIDENCE_FOLDER } from "../evidence/format.ts";
import { frozenSources } from "../evidence/summary.ts";
import { WORK_FOLDER } from "../folder/format.ts";
import { type Dataset, openDataset } from "../folder/open.ts";
import { type CatalogueSourceOptions, catalogueSources } from "./catalogue-sources.ts";
import { freeze } from "./freeze.ts";
import { DEFAULT_CATALOGUES } from "./known.ts";
import { alerceSource, type LightCurveOptions } from "./light-curves.ts";
import type { Source } from "./source.ts";

/** With neither `lightCurves` nor `catalogues`, the sources are ALeRCE, Gaia DR3 and AllWISE. */
export interface EnrichOptions extends LightCurveOptions, CatalogueSourceOptions {
  lightCurves?: boolean | undefined;
  /** Each is gaia-dr3, allwise, vizier:TABLE or a path, which may have words before it, as in AGN=quasars.csv. */
  catalogues?: readonly string[] | undefined;
  onProgress?: ((source: string, done: number, total: number) => void) | undefined;
}

/** Freezes light curves and catalogue matches in a dataset's folder. It changes nothing else there. */
export async function enrichDataset({ dir, info }: Dataset, options: EnrichOptions = {}) {
  if (info.simulated)
    throw new Error(
      `The alerts in ${dir} are simulated, so no broker or catalogue has them. They have light curves and neighbours of their own.`,
    );
  // It is opened again, since it may have grown while the lock was awaited.
  return whileLocked(dir, WORK_FOLDER, (lock) =>
    enrich(openDataset(dir), options, lock).finally(() => removeIfEmpty(join(dir, EVIDENCE_FOLDER))),
  );
}

async function enrich(dataset: Dataset, options: EnrichOptions, lock: FolderLock) {
  const { lightCurves, catalogues = [], onProgress } = options;
  const isDefault = !lightCurves && catalogues.length === 0;
  const unplaced = lackOfPositions(dataset);
  if (unplaced && catalogues.length > 0) throw new Error(unplaced);
  const sources: Source[] = [
    ...(isDefault || lightCurves ? [alerceSource(dataset, options)] : []),
    ...(await catalogueSources(
      dataset.dir,
      isDefault && !unplaced ? DEFAULT_CATALOGUES : catalogues,
      options,
    )),
  ];

  const lookedUp = new Map<string, number>();
  const failures = new Map<string, string>();
  const downHosts = new Set<string>();
  for (const source of sources) {
    const { name, file, from } = source.about;
    if (downHosts.has(from)) {
      failures.set(file, `${name} was not asked for, since ${from} had just failed.`);
      continue;
    }
    try {
      const hooks = {
        requireLock: lock.check,
        onProgress: (done: number, total: number) => onProgress?.(name, done, total),
      };
      lookedUp.set(file, await freeze(dataset, source, hooks));
    } catch (error) {
      // One service's failure is no reason to go without the others. The disk's is.
      if (lock.fault || (error instanceof Error && "syscall" in error)) throw error;
      if (error instanceof DownloadError && source.about.kind === "catalogues") downHosts.add(from);
      failures.set(file, error instanceof DownloadError ? unfinished(source, error) : messageOf(error));
    }
  }

  const frozen = frozenSources(dataset);
  for (const { name, file, from, lacking } of frozen)
    if (lacking > 0 && !failures.has(file))
      failures.set(
        file,
        `${name} (${from}) has no line for ${counted(lacking, "alert")}. Name it to look them up.`,
      );
  return {
    /** All that the dataset now has, with the number of alerts that were looked up this time. */
    sources: frozen.map((source) => ({ ...source, lookedUp: lookedUp.get(source.file) ?? 0 })),
    /** Why the job is not complete. Answers so far are kept for the next attempt. */
    failures: [...failures.values(), ...sources.flatMap(({ flaw }) => flaw ?? [])],
    remarks: [
      ...(isDefault && unplaced ? [unplaced] : []),
      ...sources.flatMap(({ remarks = [] }) => remarks),
    ],
  };
}

function unfinished({ about: { name, kind } }: Source, { message }: DownloadError): string {
  const causes =
    kind === "catalogues" ? "the address, the network and the table's name" : "the address and the network";
  return `${name} is unfinished: ${message.replace(/\.$/, "")}. Check ${causes}, then run the same command again; answers so far are kept.`;
}

/** Matching only some alerts will not do, since which have positions could follow their class. */
function lackOfPositions({ dir, alerts }: Dataset): string | undefined {
  const ids = alerts.filter((alert) => !isPlaced(alert)).map(({ id }) => id);
  if (ids.length === 0) return undefined;
  return `Catalogues cannot be matched, since ${dir} has no position for ${counted(ids.length, "alert")} (${someOf(ids, 2)}). If it came from a manifest, import that again, with ra and dec, into the same folder, which keeps its light curves. If not, build it again in a new folder.`;
}
