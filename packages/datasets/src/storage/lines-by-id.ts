import { existsSync } from "node:fs";
import { parseJson, validate } from "@aab/core";
import { linesIn, readPart } from "@aab/files";
import type * as z from "zod";
import { refuseLink } from "./links.ts";

/** A file with a line for each alert. Light curves can be long, so only each line's place is kept, and a line is read when it is wanted. */
export class LinesById<Line> {
  readonly #schema: z.ZodType<Line>;
  readonly #path: string;
  readonly #places = new Map<string, { start: number; length: number }>();

  constructor(path: string, schema: z.ZodType<Line>) {
    this.#schema = schema;
    this.#path = path;
    refuseLink(path);
    let start = 0;
    for (const line of existsSync(path) ? linesIn(path) : []) {
      const id = /"id": ?"([^"]+)"/.exec(line.toString("latin1", 0, 160))?.[1];
      if (id !== undefined) this.#places.set(id, { start, length: line.length });
      else if (line.toString().trim() !== "")
        throw new Error(
          `${path} has been altered: each line must begin with its "id", in UTF-8. Restore it.`,
        );
      start += line.length;
    }
  }

  has(id: string): boolean {
    return this.#places.has(id);
  }

  of(id: string): Line | undefined {
    const place = this.#places.get(id);
    if (!place) return undefined;
    const line = readPart(this.#path, place.start, place.length);
    const where = `The line of ${id} in ${this.#path}`;
    return validate(this.#schema, parseJson(line.toString().trim(), where), where);
  }
}
