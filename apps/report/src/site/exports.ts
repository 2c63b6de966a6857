import { posix } from "node:path";
import { bytesOf } from "@aab/files";
import { describeScopes, lettersOf, type Scope, type Table } from "@aab/reporting";
import type { Figure } from "@aab/reporting/charts";
import { toCsv, toLatex, toMarkdown } from "@aab/reporting/formats";
import type { Site } from "./site.ts";

export const TABLE_FORMATS = [
  { name: "CSV", extension: "csv", write: toCsv },
  { name: "Markdown", extension: "md", write: toMarkdown },
  { name: "LaTeX", extension: "tex", write: toLatex },
];

const joined = (...notes: (string | undefined)[]) => notes.filter(Boolean).join(" ");

/** Publishes the tables and figures of one part of the site as files too, so that none can be shown without them. */
export class Exports {
  readonly #site: Site;
  readonly #folder: string;
  readonly #section: string;
  readonly #note: string;

  /** `section` is the scope of rows that have none of their own. A row's own is never joined to it. */
  constructor(site: Site, folder: string, section: string, note = "") {
    this.#site = site;
    this.#folder = folder;
    this.#section = section;
    this.#note = note;
  }

  /** The same folder, with a note that is true of every row. */
  noting(note: string): Exports {
    return new Exports(this.#site, this.#folder, this.#section, joined(this.#note, note));
  }

  /** What a page must say of these rows, which is nothing if its section has said it. Caveats are its notices. */
  scopesToShow(scopes: readonly Scope[] = []): string {
    const isSaid = !lettersOf(scopes) && scopes.every(({ source }) => this.#section.includes(source));
    return isSaid ? "" : describeScopes(scopes.map((scope) => ({ ...scope, caveats: [] })));
  }

  /** Returns the files' path without an extension. */
  table(table: Table): string {
    const note = joined(table.scopes ? "" : this.#section, this.#note, table.note);
    const path = `data/${this.#folder}/${table.id}`;
    for (const { extension, write } of TABLE_FORMATS)
      this.#site.add(`${path}.${extension}`, write({ ...table, note }));
    return path;
  }

  figure({ id, scopes, standalone }: Figure): string {
    const path = `data/${this.#folder}/${id}.svg`;
    this.#site.add(path, standalone(joined(scopes ? describeScopes(scopes) : this.#section, this.#note)));
    return path;
  }
}

/** A page opened from disk may not fetch, and shows a linked file instead of saving it. So each folder has its exports as a script too. */
export function addDownloadScripts(site: Site): void {
  const small = site.paths.filter((path) =>
    /^data\/.+\/(?!predictions\.csv).+\.(csv|md|tex|svg)$/.test(path),
  );
  for (const [folder, paths] of Map.groupBy(small, posix.dirname))
    site.addData(`${folder}/files`, () =>
      Object.fromEntries(paths.map((path) => [path, bytesOf(site.contentOf(path)).toString()])),
    );
}
