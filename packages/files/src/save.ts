// Writing what a user asked for, so that a failure says why and leaves nothing in the way of another try.
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Content, hashOf, writeContent } from "./content.ts";
import { errorCode, explainUnwritable, readBytes, readText, sha256, writeWhole } from "./files.ts";

const DRAFT_PREFIX = ".unfinished-";

/** Runs `write`, and explains a failure that is the fault of the place. */
export function writingTo<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw explainUnwritable(error, path);
  }
}

/** Makes a folder and its parents. Returns the topmost that it made, if any. */
export function makeFolder(dir: string): string | undefined {
  try {
    return mkdirSync(dir, { recursive: true });
  } catch (error) {
    if (errorCode(error) === "EEXIST")
      throw new Error(`${dir} is a file, where a folder is needed. Move it, or choose another place.`);
    if (errorCode(error) === "ENOENT")
      throw new Error(`${dir} cannot be made: its path leads nowhere. Choose another place.`);
    throw explainUnwritable(error, dir);
  }
}

export function removeIfEmpty(dir: string): void {
  try {
    rmdirSync(dir);
  } catch {
    // It holds something, or has gone.
  }
}

/** What stands at a file's path, if anything does. */
function occupantOf(path: string) {
  const stats = writingTo(path, () => statSync(path, { throwIfNoEntry: false }));
  if (stats?.isDirectory() || path.endsWith("/")) throw new Error(`${path} is a folder. Name a file.`);
  return stats;
}

/** Writes a file whole or not at all, with any folder that it needs. For one that people may edit, use `saveOutputs`. */
export function saveFile(path: string, data: Content, onDraft?: (hash: string) => void): void {
  makeFolder(dirname(path));
  const old = occupantOf(path);
  writingTo(path, () => {
    // A pipe or a device is written to, never replaced.
    if (old && !old.isFile()) return writeContent(path, data);
    if (old) accessSync(path, constants.W_OK);
    const real = old ? realpathSync(path) : path;
    // One that was private, or shared with a group, stays so.
    const draft = join(dirname(real), DRAFT_PREFIX + basename(real));
    return writeWhole(real, data, { draft, mode: old?.mode, onDraft });
  });
}

/** A file that a command writes for people, who may then edit it. */
export interface Output {
  path: string;
  data: Content;
  /** Such as "table of replies". It is stored, and an output replaces only one of its own kind. */
  kind: string;
  /** Vouches for a file with no receipt, such as one that an earlier release wrote. */
  isUnedited?: ((old: Buffer) => boolean) | undefined;
}

/** The file at `path` may hold somebody's work, so nothing was written. */
export class FileKept extends Error {
  readonly path: string;

  constructor(path: string, why = "has been changed since aab wrote it") {
    super(`${path} exists, and ${why}. Move it, or choose another name.`);
    this.path = path;
  }
}

/** Hidden beside an output: a line with the hash and the kind of what was written there. */
const receiptFor = (path: string) => join(dirname(path), `.${basename(path)}.aab`);

/** The names in a folder, less receipts and .DS_Store, which stay behind when a user empties it. */
export const contentsOf = (dir: string): string[] =>
  readdirSync(dir).filter((name) => !/^\.(DS_Store|.+\.aab)$/s.test(name));

const receiptLine = (hash: string, kind: string) => `${hash} ${kind}\n`;

/** An output's receipt, with the line of the file that it replaces. Throws if writing it would lose something. */
function receiptOf({ path, data, kind, isUnedited }: Output): { path: string; oldLine: string } | null {
  const old = occupantOf(path);
  if (old && !old.isFile()) return null;
  const receipt = receiptFor(old ? realpathSync(path) : path);
  if (!old || old.size === 0) return { path: receipt, oldLine: "" };

  const bytes = readBytes(path);
  const [oldHash, written] = [sha256(bytes), existsSync(receipt) ? readText(receipt) : null];
  const oldLine = receiptLine(oldHash, kind);
  if ((written?.includes(oldLine) ?? isUnedited?.(bytes)) || oldHash === hashOf(data))
    return { path: receipt, oldLine };
  if (written?.includes(` ${kind}\n`)) throw new FileKept(path);
  throw new FileKept(path, `is not an earlier ${kind} that aab knows to be unedited`);
}

/**
 * Writes outputs, each over nothing but its own unedited predecessor. If any would replace another file,
 * it throws `FileKept` and writes none.
 */
export function saveOutputs(...outputs: Output[]): void {
  const receipts = outputs.map(receiptOf);
  for (const [at, { path, data, kind }] of outputs.entries()) {
    const receipt = receipts[at];
    try {
      saveFile(path, data, (hash) => {
        // The old line stays, in case the process dies between the receipt and the file.
        if (receipt)
          writeWhole(receipt.path, [...new Set([receipt.oldLine, receiptLine(hash, kind)])].join(""));
      });
    } catch (error) {
      if (receipt && existsSync(receipt.path) && !existsSync(path)) rmSync(receipt.path);
      throw error;
    }
  }
}

const remove = (path: string) => rmSync(path, { recursive: true, force: true });

/** What is put in `path` moves into a new or empty folder all together, or not at all. */
function draftIn(dir: string) {
  const made = makeFolder(dir);
  const path = writingTo(dir, () => {
    const present = contentsOf(dir);
    if (present.some((name) => !name.startsWith(DRAFT_PREFIX)))
      throw new Error(`${dir} is not empty. Choose a new or empty folder with \`out\`.`);
    // What a killed process left.
    for (const name of present) remove(join(dir, name));
    // Inside the folder, which may be the only place on its disk that can be written to.
    return mkdtempSync(join(dir, DRAFT_PREFIX));
  });
  const moved: string[] = [];
  return {
    path,
    finish<Result>(result: Result): Result {
      for (const name of readdirSync(path)) {
        renameSync(join(path, name), join(dir, name));
        moved.push(join(dir, name));
      }
      remove(path);
      if (made) removeIfEmpty(dir);
      return result;
    },
    abandon(error: unknown): never {
      [...moved, path].forEach(remove);
      for (let at = resolve(dir); made && at.startsWith(resolve(made)); at = dirname(at)) removeIfEmpty(at);
      throw explainUnwritable(error, dir);
    },
  };
}

/** Fills a new or empty folder with all that `fill` puts in a draft, or with nothing. */
export function saveFolder<Result>(dir: string, fill: (draft: string) => Result): Result {
  const { path, finish, abandon } = draftIn(dir);
  try {
    return finish(fill(path));
  } catch (error) {
    return abandon(error);
  }
}

/** The same, for a `fill` that has to wait. */
export function saveFolderAsync<Result>(
  dir: string,
  fill: (draft: string) => Promise<Result>,
): Promise<Result> {
  const { path, finish, abandon } = draftIn(dir);
  return fill(path).then(finish).catch(abandon);
}
