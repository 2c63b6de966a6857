import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readJson, sha256, writeJson, writeWhole } from "@aab/core/files";
import { makeFolder, writingTo } from "@aab/core/save";
import * as z from "zod";

const RECORD = ".aab-report.json";
// Hashes by path. A null hash is a file that a build was about to write.
const recordSchema = z.record(
  z.string().regex(/^[a-z0-9][\w.+-]*(\/[a-z0-9][\w.+-]*)*$/i),
  z.string().nullable(),
);

type Content = string | Uint8Array;

/** The files of a site, gathered and then written together. */
export class Site {
  readonly #files = new Map<string, () => Content>();

  /** A function is called only as its file is written, so large files are not all in memory at once. */
  add(path: string, content: Content | (() => Content)): void {
    this.#files.set(path, typeof content === "function" ? content : () => content);
  }

  /** Adds `name.js`, which hands a value to the page. The escapes keep model text inert even if it is pasted into HTML. */
  addData(name: string, value: () => unknown): void {
    const inert = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
    this.add(
      `${name}.js`,
      () =>
        `aabReceive(${JSON.stringify(name)},${JSON.stringify(value()).replace(/[<\u2028\u2029]/g, inert)});\n`,
    );
  }

  get paths(): string[] {
    return [...this.#files.keys()].sort();
  }

  read(path: string): Content {
    return this.#files.get(path)?.() ?? "";
  }

  /** Replaces an earlier build. It overwrites and deletes only files that a build wrote. */
  write(out: string): void {
    const recordFile = join(out, RECORD);
    const earlier = existsSync(recordFile) ? readJson(recordFile, recordSchema) : {};
    const { paths } = this;
    const foreign = paths.find((path) => !Object.hasOwn(earlier, path) && existsSync(join(out, path)));
    if (foreign)
      throw new Error(
        `${join(out, foreign)} was not written by aab report. Move it, or choose another folder.`,
      );

    for (const dir of new Set([".", ...paths.map(dirname)])) makeFolder(join(out, dir));
    const record = (hashes: object) => writingTo(out, () => writeJson(recordFile, hashes));
    record({ ...Object.fromEntries(paths.map((path) => [path, null])), ...earlier });
    const written = paths.map((path) => {
      const content = this.read(path);
      // The next build reads pages and JSON back, so none may be left half written.
      const write = /\.(html|json)$/.test(path) ? writeWhole : writeFileSync;
      writingTo(out, () => write(join(out, path), content));
      return [path, sha256(content)];
    });
    for (const [path, hash] of Object.entries(earlier))
      if (!this.#files.has(path)) writingTo(out, () => removeIfUnchanged(out, path, hash));
    record(Object.fromEntries(written));
  }
}

function removeIfUnchanged(out: string, path: string, hash: string | null): void {
  if (!existsSync(join(out, path)) || sha256(readFileSync(join(out, path))) !== hash) return;
  rmSync(join(out, path));
  for (let dir = dirname(path); dir !== "." && readdirSync(join(out, dir)).length === 0; dir = dirname(dir))
    rmdirSync(join(out, dir));
}
