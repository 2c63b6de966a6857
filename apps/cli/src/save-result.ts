import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { readText, writeJson } from "@aab/core/files";

/** Saves an audit or a review. It replaces an earlier one of its kind, and no other file. */
export function saveResult(path: string, result: { kind: string }): void {
  if (existsSync(path) && !readText(path).slice(0, 200).includes(`"kind": "${result.kind}"`)) {
    throw new Error(`${path} exists, and is not an earlier ${result.kind}. Choose another name.`);
  }
  mkdirSync(dirname(path), { recursive: true });
  writeJson(path, result);
}
