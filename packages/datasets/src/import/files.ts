import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { MAX_PACKET_BYTES } from "@aab/core";

/** The files under a folder, in name order. Hidden ones, such as macOS's "._" twins, are left out. */
export function filesUnder(dir: string, visited = new Set<string>()): string[] {
  const real = realpathSync(dir);
  if (visited.has(real)) return [];
  visited.add(real);
  const entries = readdirSync(dir, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  const files = entries.flatMap((entry) => {
    const path = join(dir, entry.name);
    const target = entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry;
    return target?.isDirectory() ? filesUnder(path, visited) : path;
  });
  return files.sort();
}

export function readWithinLimit(path: string): Buffer {
  if (statSync(path).size > MAX_PACKET_BYTES) throw new Error(`${path} is over the limit of 64 MiB`);
  return readFileSync(path);
}
