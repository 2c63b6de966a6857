import { ALERT_CLASSES, compareText } from "@aab/core";
import { sha256 } from "@aab/files";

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

export interface SampleSize {
  perClass?: number | undefined;
  count?: number | undefined;
}

/** A seeded draw, even over the classes that the `whole` dataset has. It fails, naming what is short, rather than give fewer. */
export function drawAlerts<Item extends { id: string; label: string | null }>(
  items: readonly Item[],
  { perClass, count }: SampleSize,
  seed: number | string,
  whole: readonly Item[] = items,
): Item[] {
  const shuffled = seededOrder(items, seed);
  if (perClass === undefined) {
    if (count === undefined) throw new Error("Say how many alerts to draw, with `perClass` or `count`.");
    if (count > items.length)
      throw new Error(`There are only ${items.length} alerts to draw from, not ${count}.`);
    return evenByClass(shuffled).slice(0, count);
  }
  const classes = ALERT_CLASSES.filter((name) => whole.some(({ label }) => label === name));
  if (classes.length === 0)
    throw new Error("No alert has a label, so none can be drawn by class. Use `count`.");
  return classes.flatMap((name) => {
    const members = shuffled.filter(({ label }) => label === name);
    if (members.length < perClass)
      throw new Error(
        `There are only ${members.length} ${name} alerts to draw from, not ${perClass}. Ask for fewer, or use \`count\`.`,
      );
    return members.slice(0, perClass);
  });
}
