import { readFileSync, statSync } from "node:fs";
import { MAX_PACKET_BYTES } from "@aab/core";

export function readWithinLimit(path: string): Buffer {
  if (statSync(path).size > MAX_PACKET_BYTES) throw new Error(`${path} is over the limit of 64 MiB`);
  return readFileSync(path);
}
