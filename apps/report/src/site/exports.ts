import { posix } from "node:path";
import type { Table } from "@aab/reporting";
import type { Figure } from "@aab/reporting/charts";
import { toCsv, toLatex, toMarkdown } from "@aab/reporting/formats";
import type { Site } from "./site.ts";

export const TABLE_FORMATS = [
  { name: "CSV", extension: "csv", write: toCsv },
  { name: "Markdown", extension: "md", write: toMarkdown },
  { name: "LaTeX", extension: "tex", write: toLatex },
];

/** Publishes the tables and figures of one part of the site as files too, so that none can be shown without them. */
export class Exports {
  readonly #site: Site;
  readonly #folder: string;
  readonly #context: string;

  /** `context` says which alerts the figures are of. It travels with each file. */
  constructor(site: Site, folder: string, context: string) {
    this.#site = site;
    this.#folder = folder;
    this.#context = context;
  }

  /** The same folder, for what needs a further note. */
  noting(note: string): Exports {
    return new Exports(this.#site, this.#folder, `${this.#context} ${note}`);
  }

  /** Returns the files' path without an extension. */
  table(table: Table): string {
    const withContext = { ...table, note: [this.#context, table.note].filter(Boolean).join(" ") };
    const path = `data/${this.#folder}/${table.id}`;
    for (const { extension, write } of TABLE_FORMATS)
      this.#site.add(`${path}.${extension}`, write(withContext));
    return path;
  }

  figure(figure: Figure): string {
    const path = `data/${this.#folder}/${figure.id}.svg`;
    this.#site.add(path, figure.standalone(this.#context));
    return path;
  }
}

/** A page opened from disk may not fetch, and shows a linked file instead of saving it. So each folder has its exports as a script too. */
export function addDownloadScripts(site: Site): void {
  const small = site.paths.filter((path) =>
    /^data\/.+\/(?!predictions\.csv).+\.(csv|md|tex|svg)$/.test(path),
  );
  for (const [folder, paths] of Map.groupBy(small, posix.dirname))
    site.addData(`${folder}/files`, () => Object.fromEntries(paths.map((path) => [path, site.read(path)])));
}
