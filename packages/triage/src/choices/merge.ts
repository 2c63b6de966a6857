// One person's choices on one object, from any number of copies. The result is the same in any order, however often each comes.
import { compareText, plainText } from "@aab/core";
import type { Choice } from "./choice.ts";

const WEIGHTS = { undecided: 0, rejected: 1, saved: 2 };

/** A decision with no name and no time was typed as a correction, so it counts as the latest. */
const timeOf = ({ who, decision, decidedAt }: Choice) =>
  decidedAt ?? (decision === "undecided" ? -1 : who ? 0 : Number.MAX_VALUE);

export const decisionOf = ({ oid, decision, label, decidedAt, settles, listMjd, night }: Choice) => ({
  ...{ oid, decision, label, decidedAt, settles, listMjd, night },
});
const sightOf = ({ candid, facts }: Choice) => ({ candid, facts });

const byText = (a: unknown, b: unknown) => compareText(JSON.stringify(a), JSON.stringify(b));

/** At equal times a save comes last, so that no target is lost. */
export const earlierFirst = (a: Choice, b: Choice) =>
  timeOf(a) - timeOf(b) || WEIGHTS[a.decision] - WEIGHTS[b.decision] || byText(decisionOf(a), decisionOf(b));

const seenFirst = (a: Choice, b: Choice) =>
  (a.facts ? (a.facts.mjd ?? 0) : -1) - (b.facts ? (b.facts.mjd ?? 0) : -1) ||
  compareText(a.candid ?? "", b.candid ?? "") ||
  byText(a.facts, b.facts);

/** What a note says, whatever a file or a spreadsheet has done to it. */
export const wordsOf = (note: string) => plainText(note).trim();

/** Both notes, without any part that is only the start of another. */
function joined(a: string, b: string): string {
  if (wordsOf(a) === wordsOf(b)) return a === b ? a : wordsOf(a);
  if (!wordsOf(a) || !wordsOf(b)) return wordsOf(a) ? a : b;
  const parts = [a, b]
    .flatMap((note) =>
      plainText(note)
        .split(/(?<!\S)\|(?!\S)/)
        .map(wordsOf),
    )
    .sort();
  return parts.filter((part, at) => !parts[at + 1]?.startsWith(part)).join(" | ");
}

/** The decision and the note each have their own time, so neither takes the other with it. */
export function merged(a: Choice, b: Choice): Choice {
  const [older, newer] = (a.notedAt ?? 0) < (b.notedAt ?? 0) ? [a, b] : [b, a];
  return {
    who: a.who,
    ...decisionOf(earlierFirst(a, b) < 0 ? b : a),
    ...sightOf(seenFirst(a, b) < 0 ? b : a),
    note: older.notedAt === newer.notedAt ? joined(a.note, b.note) : newer.note,
    notedAt: newer.notedAt,
  };
}

/** Removing comes first, and leaves a choice alone if it has changed since. So a change may be sent twice. */
export interface Change {
  put: Choice[];
  remove: Choice[];
}

export const isSameChoice = (a: Choice | undefined, b: Choice) =>
  a?.decidedAt === b.decidedAt &&
  a.notedAt === b.notedAt &&
  a.decision === b.decision &&
  wordsOf(a.note) === wordsOf(b.note);

/** One choice for each person and ID. */
export class Choices {
  readonly #byOid = new Map<string, Map<string, Choice>>();

  constructor(choices: readonly Choice[] = []) {
    for (const choice of choices) this.#put(choice);
  }

  get all(): Choice[] {
    return this.on([...this.#byOid.keys()]);
  }

  hasAny(ids: readonly string[]): boolean {
    return ids.some((oid) => this.#byOid.get(oid)?.size);
  }

  on(ids: readonly string[]): Choice[] {
    return ids.flatMap((oid) => [...(this.#byOid.get(oid)?.values() ?? [])]);
  }

  of({ who, oid }: Pick<Choice, "who" | "oid">): Choice | undefined {
    return this.#byOid.get(oid)?.get(who);
  }

  apply({ put, remove }: Change): this {
    for (const old of remove) if (isSameChoice(this.of(old), old)) this.#byOid.get(old.oid)?.delete(old.who);
    for (const choice of put) this.#put(choice);
    return this;
  }

  #put(choice: Choice): void {
    const people = this.#byOid.get(choice.oid) ?? new Map<string, Choice>();
    const old = people.get(choice.who);
    this.#byOid.set(choice.oid, people.set(choice.who, old ? merged(old, choice) : choice));
  }
}
