import type { Brief } from "@aab/triage/shortlist";
import { Store } from "@aab/ui/client";
import * as z from "zod/mini";

/** Which candidates have come since a person last looked. Each stays new until they have seen its card and moved on. */
export class Arrivals {
  readonly #store = new Store("aab met ", z.array(z.string()));
  readonly #page: string;
  readonly #met: Set<string>;

  /** On a first look nothing is new. */
  constructor(page: string, briefs: readonly Brief[]) {
    const before = this.#store.of(page);
    this.#page = page;
    this.#met = new Set(before);
    if (!before) this.meet(briefs);
  }

  isNew({ ids, ranks }: Brief): boolean {
    return !ids.some((id) => this.#met.has(id)) && Object.keys(ranks).length > 0;
  }

  meet(briefs: readonly Brief[]): void {
    for (const brief of briefs) if (this.isNew(brief)) this.#met.add(brief.oid);
    this.#store.change(this.#page, (others = []) => {
      for (const id of others) this.#met.add(id);
      return [...this.#met];
    });
  }
}
