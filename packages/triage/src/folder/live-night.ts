import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readJsonLog } from "@aab/files";
import { DECISIONS_FILE, decisionLineSchema, INFO_FILE, MODEL_FOLDER, UNREADABLE_FILE } from "./format.ts";
import { type Night, nightOf } from "./night.ts";
import { eachProblem, workersOf } from "./read-folder.ts";

/** Reading goes on from this far back, since a worker may have been in the middle of a line. */
const OVERLAP_BYTES = 2 ** 16;

const statOf = (...path: string[]) => statSync(join(...path), { throwIfNoEntry: false });

/** Changes whenever a folder's settings, problems or replies do. */
function markOf(dir: string): string {
  const runs = join(dir, MODEL_FOLDER);
  const replies = existsSync(runs) ? readdirSync(runs, { recursive: true, encoding: "utf8" }) : [];
  const files = [
    INFO_FILE,
    DECISIONS_FILE,
    UNREADABLE_FILE,
    ...replies.filter((name) => name.endsWith(".jsonl")).map((name) => join(MODEL_FOLDER, name)),
  ];
  return files
    .map((file) => statOf(dir, file))
    .map((stat) => `${stat?.size} ${stat?.mtimeMs}`)
    .join();
}

/** Folders that workers may still be writing. It takes no lock, and reads only what has been added. */
export class LiveNight {
  readonly #dirs: readonly string[];
  #last: { night: Night; logs: { dir: string; id: string; size: number }[]; mark: string } | undefined;

  constructor(dirs: readonly string[]) {
    this.#dirs = dirs;
  }

  /** The same object, while nothing has changed. */
  read(): Night {
    const folders = workersOf(this.#dirs);
    const mark = folders.map(({ dir }) => markOf(dir)).join();
    const last = this.#last;
    if (last?.mark === mark) return last.night;
    const logs = folders.map(({ dir }) => {
      const stat = statOf(dir, DECISIONS_FILE);
      return { dir, id: `${dir} ${stat?.ino} ${stat?.birthtimeMs}`, size: stat?.size ?? 0 };
    });
    // A command that ends puts a new log in the old one's place.
    const isAddedTo =
      last?.logs.length === logs.length &&
      last.logs.every(({ id, size }, at) => size > 0 && id === logs[at]?.id && size <= logs[at].size);
    const night = isAddedTo ? { ...last.night, folders } : nightOf(folders);
    for (const { dir, size } of isAddedTo ? last.logs : []) {
      const options = { from: Math.max(0, size - OVERLAP_BYTES), onDamage() {} };
      readJsonLog(
        join(dir, DECISIONS_FILE),
        decisionLineSchema,
        (line) => line.stage !== "unreadable" && night.tally.add(line, dir),
        options,
      );
      eachProblem(dir, (problem) => night.problems.add(problem));
    }
    this.#last = { night, logs, mark };
    return night;
  }
}
