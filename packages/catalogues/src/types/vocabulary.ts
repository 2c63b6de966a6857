import type { AlertClass } from "@aab/core";

/** What a type says: a class, something `outside` the five, or, if `untyped`, nothing firm about what varied. */
export type Meaning = AlertClass | "outside" | "untyped";

/** Undefined for a type that it does not know. */
export type Vocabulary = (type: string) => Meaning | undefined;

const fold = (type: string) => type.toLowerCase().replace(/[\s_]/g, "");

/** A vocabulary of names between spaces, which ignores case, spaces and underscores. */
export function listed(names: Partial<Record<Meaning, string>>): Vocabulary {
  const meanings = new Map(
    Object.entries(names).flatMap(([meaning, list]) =>
      list.split(/\s+/).map((name) => [fold(name), meaning as Meaning] as const),
    ),
  );
  return (type) => meanings.get(fold(type));
}
