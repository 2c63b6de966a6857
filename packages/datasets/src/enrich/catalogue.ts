import type { Placed } from "@aab/catalogues";
import type { KnownRelease } from "./known.ts";
import type { Keep } from "./source.ts";

/** A catalogue that has been opened, and waits for its terms and the alerts. */
export interface OpenCatalogue {
  /** As the user gave it. */
  title: string;
  known: KnownRelease | undefined;
  /** What a model is told. Absent where only a file's name is known, which could give a type away. */
  name: string | undefined;
  file: string;
  from: string;
  fingerprint?: string;
  isOfTypes: boolean;
  /** What the user should know, once the alerts have been matched. */
  remarks?: readonly string[];
  /** `radius` is in arcseconds. */
  match(alerts: readonly Pick<Placed, "id" | "ra" | "dec">[], radius: number, keep: Keep): Promise<void>;
}

export const DEFAULT_RADIUS = 5;
