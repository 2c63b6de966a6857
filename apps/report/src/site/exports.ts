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
    this.#folder = `data/${folder}`;
    this.#context = context;
  }

  /** Returns the files' path without an extension. */
  table(table: Table): string {
    const withContext = { ...table, note: [this.#context, table.note].filter(Boolean).join(" ") };
    for (const { extension, write } of TABLE_FORMATS)
      this.#site.add(`${this.#folder}/${table.id}.${extension}`, () => write(withContext));
    return `${this.#folder}/${table.id}`;
  }

  figure(figure: Figure): string {
    this.#site.add(`${this.#folder}/${figure.id}.svg`, figure.standalone(this.#context));
    return `${this.#folder}/${figure.id}.svg`;
  }
}
