import { saveFile } from "@aab/core/save";

/** Saves an audit or a review. It replaces an earlier one of its kind, and no other file. */
export function saveResult(path: string, result: { kind: string }): void {
  saveFile(path, `${JSON.stringify(result, null, 2)}\n`, (old) => {
    if (!old.slice(0, 200).includes(`"kind": "${result.kind}"`))
      throw new Error(`${path} exists, and is not an earlier ${result.kind}. Choose another name.`);
  });
}
