import { saveOutputs } from "@aab/files";

/** Saves an audit or a review. */
export function saveResult(path: string, result: { kind: string }): void {
  saveOutputs({ path, data: `${JSON.stringify(result, null, 2)}\n`, kind: result.kind });
}
