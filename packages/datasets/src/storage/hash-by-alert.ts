import { createHash } from "node:crypto";
import { compareText } from "@aab/core";

/** Hashes the JSON of a list of [id, value], which are added in order of ID. */
export class HashByAlert {
  readonly #hash = createHash("sha256").update("[");
  #separator = "";

  add(id: string, value: string | null): void {
    this.#hash.update(this.#separator + JSON.stringify([id, value]));
    this.#separator = ",";
  }

  digest(): string {
    return this.#hash.update("]").digest("hex");
  }
}

/** Hashes one value for each alert, whatever the alerts' order. */
export function hashByAlert(values: Iterable<readonly [id: string, value: string | null]>): string {
  const hash = new HashByAlert();
  for (const [id, value] of [...values].sort(([a], [b]) => compareText(a, b))) hash.add(id, value);
  return hash.digest();
}
