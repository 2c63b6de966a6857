import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "@aab/files";
import { INFO_FILE, REPLIES_FILE, type RunWriter, SET_ASIDE_FILE } from "@aab/runner";

/** In the order in which they go back, so that no crash leaves a paid reply in neither file. */
const CHANGED = [REPLIES_FILE, SET_ASIDE_FILE, INFO_FILE];

/**
 * Sets replies aside, to be asked for again. The function that it returns is for when asking has ended: it puts
 * them back if nothing has come or is on its way in their place, and says whether it did.
 */
export async function retire(
  writer: RunWriter,
  reasons: ReadonlyMap<string, string>,
): Promise<() => Promise<boolean>> {
  const files = CHANGED.map((name) => join(writer.dir, name)).map((path) => ({
    path,
    content: existsSync(path) ? readFileSync(path) : null,
  }));
  await writer.askAgain(reasons);
  const { answered, setAside, batches } = writer.log.journal;
  const [replies, open] = [answered.size + setAside.length, new Set(batches.open)];

  return async () => {
    const isUnchanged =
      answered.size + setAside.length === replies && batches.open.every((batch) => open.has(batch));
    if (!isUnchanged || writer.fault !== null) return false;
    await writer.log.close();
    for (const { path, content } of files) {
      if (content) writeWhole(path, content);
      else rmSync(path, { force: true });
    }
    return true;
  };
}
