import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { type AlertDetails, compareText } from "@aab/core";
import type { DatasetAlert } from "./format.ts";

export interface DraftLine {
  alert: DatasetAlert;
  inputHash: string;
}

/** The alerts of a dataset being built. They wait on disk, so that memory holds little more than their IDs. */
export class DraftLines {
  readonly #file: number;
  readonly #ids: string[] = [];
  /** Where each alert's line begins, then its details, and last the file's end. */
  readonly #offsets = [0];
  /** Folded, because some file systems cannot keep two names that differ only in case. */
  readonly #placeByFoldedId = new Map<string, number>();

  constructor(path: string) {
    this.#file = openSync(path, "w+");
  }

  get size(): number {
    return this.#ids.length;
  }

  add(line: DraftLine, details: AlertDetails | undefined): void {
    const { id } = line.alert;
    const [first, second] = [JSON.stringify(line), details ? `${JSON.stringify({ id, ...details })}\n` : ""];
    writeFileSync(this.#file, first + second);
    const middle = (this.#offsets.at(-1) as number) + Buffer.byteLength(first);
    this.#offsets.push(middle, middle + Buffer.byteLength(second));
    this.#placeByFoldedId.set(id.toLowerCase(), this.#ids.push(id) - 1);
  }

  /** The alert whose ID is this one, in any letter case. */
  find(id: string): DraftLine | undefined {
    const place = this.#placeByFoldedId.get(id.toLowerCase());
    return place === undefined ? undefined : this.#line(place);
  }

  /** In order of ID, each with its line of the details file, which may be empty. */
  *sorted(): Generator<DraftLine & { details(): Buffer }> {
    const ids = this.#ids;
    for (const place of [...ids.keys()].sort((a, b) => compareText(ids[a] as string, ids[b] as string)))
      yield { ...this.#line(place), details: () => this.#part(2 * place + 1) };
  }

  close(): void {
    closeSync(this.#file);
  }

  #line(place: number): DraftLine {
    return JSON.parse(this.#part(2 * place).toString());
  }

  #part(index: number): Buffer {
    const [start = 0, end = 0] = this.#offsets.slice(index, index + 2);
    const bytes = Buffer.allocUnsafe(end - start);
    readSync(this.#file, bytes, 0, bytes.length, start);
    return bytes;
  }
}
