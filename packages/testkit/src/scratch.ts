import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";

/** A temporary folder that hands out fresh paths. */
export class Scratch {
  readonly root = mkdtempSync(join(tmpdir(), "aab-"));

  /** A new empty folder. */
  dir(): string {
    return mkdtempSync(join(this.root, "d"));
  }

  /** A path at which nothing exists yet. */
  path(name = "out"): string {
    return join(this.dir(), name);
  }

  file(name: string, content: string | Uint8Array): string {
    const path = this.path(name);
    writeFileSync(path, content);
    return path;
  }

  readonly remove = (): Promise<void> => rm(this.root, { recursive: true, force: true });
}

/** Every file under a folder, by relative path, one character a byte. */
export function folderContents(dir: string): Record<string, string> {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(paths.map((path) => [relative(dir, path), readFileSync(path, "latin1")]));
}

export function readLines(path: string): unknown[] {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter((line) => line !== "").map((line) => JSON.parse(line));
}
