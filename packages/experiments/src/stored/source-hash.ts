import { sha256 } from "@aab/files";
import type { RunInfo } from "@aab/runner/folder";

/** Two runs of one identity have different answers, and so different second passes and judges. */
export function sourceHashOf({ identity, createdAt, named }: RunInfo, seed: number): string {
  // A suite can start two named runs in one millisecond. A name given later is left out, so that the hash stays.
  const name = named && !named.later ? [named.as] : [];
  return sha256(JSON.stringify([identity, createdAt, seed, ...name]));
}
