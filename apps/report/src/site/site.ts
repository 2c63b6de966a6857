import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type Content,
  FileKept,
  hashOfFile,
  makeFolder,
  readJson,
  writeContent,
  writeJson,
  writeWhole,
  writingTo,
} from "@aab/files";
import { inertJson } from "@aab/ui";
import * as z from "zod";

const RECORD = ".aab-report.json";
// Hashes by path. A null hash is a file that a build was about to write.
const recordSchema = z.record(
  z.string().regex(/^[a-z0-9][\w.+-]*(\/[a-z0-9][\w.+-]*)*$/i),
  z.string().nullable(),
);

const opening = (name: string) => `aabReceive(${JSON.stringify(name)},`;

/** The files of a site, gathered and then written together. */
export class Site {
  readonly #files = new Map<string, Content>();

  /** A function is called only as its file is written, so large files are not all in memory at once. */
  add(path: string, content: Content): void {
    this.#files.set(path, content);
  }

  /** Adds `name.js`, which hands a value to the page. */
  addData(name: string, value: () => unknown): void {
    this.add(`${name}.js`, () => [`${opening(name)}${inertJson(value())});\n`]);
  }

  /** The same for a list, whose values are made and written one at a time. */
  addList<Item>(name: string, items: readonly Item[], valueFor: (item: Item) => unknown): void {
    this.add(`${name}.js`, function* () {
      yield `${opening(name)}[`;
      for (const [index, item] of items.entries()) yield (index > 0 ? "," : "") + inertJson(valueFor(item));
      yield "]);\n";
    });
  }

  get paths(): string[] {
    return [...this.#files.keys()].sort();
  }

  contentOf(path: string): Content {
    return this.#files.get(path) ?? "";
  }

  /** Replaces an earlier build. It overwrites and deletes only files that are as a build wrote them. */
  write(out: string): void {
    const recordFile = join(out, RECORD);
    const earlier = existsSync(recordFile) ? readJson(recordFile, recordSchema) : {};
    const { paths } = this;
    for (const path of paths.filter((path) => existsSync(join(out, path)))) {
      const [file, hash] = [join(out, path), earlier[path]];
      if (hash === undefined) throw new FileKept(file, "was not written by aab report");
      if (hash !== null && hashOfFile(file) !== hash) throw new FileKept(file);
    }

    for (const dir of new Set([".", ...paths.map(dirname)])) makeFolder(join(out, dir));
    const record = (hashes: object) => writingTo(out, () => writeJson(recordFile, hashes));
    record({ ...earlier, ...Object.fromEntries(paths.map((path) => [path, null])) });
    const written = paths.map((path) => [path, writingTo(out, () => this.#writeFile(out, path))]);
    for (const [path, hash] of Object.entries(earlier))
      if (!this.#files.has(path)) writingTo(out, () => removeIfUnchanged(out, path, hash));
    record(Object.fromEntries(written));
  }

  /** Returns the file's hash. */
  #writeFile(out: string, path: string): string {
    // The next build reads pages and JSON back, so none may be left half written.
    const write = /\.(html|json)$/.test(path) ? writeWhole : writeContent;
    return write(join(out, path), this.contentOf(path));
  }
}

function removeIfUnchanged(out: string, path: string, hash: string | null): void {
  if (!existsSync(join(out, path)) || hashOfFile(join(out, path)) !== hash) return;
  rmSync(join(out, path));
  for (let dir = dirname(path); dir !== "." && readdirSync(join(out, dir)).length === 0; dir = dirname(dir))
    rmdirSync(join(out, dir));
}
