// The scripts that hand data to a page.

/** A file too large to hold whole. */
export type Pieces = Generator<string>;

/** The escapes keep model text inert even if it is pasted into HTML. */
export function inertJson(value: unknown): string {
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[<\u2028\u2029]/g, escaped);
}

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
