// The scripts that hand data to a page.

import { inertJson } from "@aab/ui";

/** A file too large to hold whole. */
export type Pieces = Generator<string>;

export function* script(name: string, json: Iterable<string>): Pieces {
  yield `aabReceive(${JSON.stringify(name)},`;
  yield* json;
  yield ");\n";
}

export function* jsonList<Item>(items: readonly Item[], valueFor: (item: Item) => unknown): Pieces {
  yield "[";
  for (const [index, item] of items.entries()) {
    if (index > 0) yield ",";
    yield inertJson(valueFor(item));
  }
  yield "]";
}
