import { compareText } from "@aab/core";
import { sha256 } from "@aab/core/files";

/** A random order that depends only on the seed and each item's own ID, so more items never reorder the rest. */
export function seededOrder<Item extends { id: string }>(
  items: readonly Item[],
  seed: number | string,
): Item[] {
  const keyed = items.map((item) => ({ item, key: sha256(`${seed}:${item.id}`) }));
  return keyed.sort((a, b) => compareText(a.key, b.key)).map(({ item }) => item);
}

/**
 * Reorders items so that every prefix takes the classes as evenly as it can, counting those already
 * `taken`. Unlabelled items come after all the labelled ones.
 */
export function evenByClass<Item extends { label: string | null }>(
  items: readonly Item[],
  taken: readonly { label: string | null }[] = [],
): Item[] {
  const counts = new Map<string | null, number>();
  const nextTurn = ({ label }: { label: string | null }) => {
    const turn = counts.get(label) ?? 0;
    counts.set(label, turn + 1);
    return label === null ? Number.MAX_SAFE_INTEGER : turn;
  };
  taken.forEach(nextTurn);
  const turns = items.map((item) => ({ item, turn: nextTurn(item) }));
  return turns.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}
