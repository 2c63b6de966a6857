import type { DownloaderOptions } from "@aab/download";
import type { EvidenceSource } from "../evidence/format.ts";
import type { Found } from "../evidence/store.ts";
import type { DatasetAlert } from "../folder/format.ts";

export type Patience = Pick<DownloaderOptions, "attempts" | "waitStepMs" | "onWait">;

/** Notes what was found for some alerts, so that it is never asked for again. */
export type Keep = (lines: readonly (readonly [id: string, found: Found])[]) => void;

/** Somewhere to look alerts up. */
export interface Source {
  about: EvidenceSource;
  /** What is wrong with the lines that it has already frozen. */
  flaw?: string | undefined;
  /** What the user should know, once the alerts have been looked up. */
  remarks?: readonly string[];
  /** `foundBefore` gives an alert that the source has found before, to check that it still answers. */
  lookUp(
    alerts: readonly DatasetAlert[],
    keep: Keep,
    foundBefore: () => DatasetAlert | undefined,
  ): Promise<void>;
}
