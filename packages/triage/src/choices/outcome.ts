// What everybody's choices on an object come to.
import { compareText, counted, listOf, someOf } from "@aab/core";
import type { Choice, Stance } from "./choice.ts";
import { earlierFirst, merged } from "./merge.ts";

/** It reads as the latest choice that stands, with everybody's notes. */
export interface Outcome extends Choice {
  /** Each person's choice, by name. */
  choices: Choice[];
  /** Who saved it and who rejected it, while nobody has settled that. It then stays saved. */
  disagreement: string | null;
}

export const whoText = (who: string) => who || "somebody";

function notesOf(choices: readonly Choice[]): string {
  const authors = Map.groupBy(
    choices.filter(({ note }) => note.trim()),
    ({ note }) => note.trim(),
  );
  const signed = ([note, its]: [string, Choice[]]) =>
    `${listOf(its.map(({ who }) => whoText(who)))}: ${note}`;
  return authors.size > 1 ? [...authors].map(signed).join("; ") : ([...authors.keys()][0] ?? "");
}

/** `rows` may be on several IDs of one object. */
export function outcomeOf(rows: readonly Choice[]): Outcome | undefined {
  const choices = [...Map.groupBy(rows, ({ who }) => who).values()]
    .map((own) => own.reduce(merged))
    .sort((a, b) => compareText(a.who, b.who));
  const inTurn = choices.toSorted(earlierFirst);
  const decided = inTurn.filter(({ decision }) => decision !== "undecided");
  const settledAt = decided.findLast(({ settles }) => settles)?.decidedAt ?? 0;
  const those = (stance: Stance) =>
    decided.filter(({ decision, decidedAt }) => decision === stance && (decidedAt ?? 0) >= settledAt);
  const [savers, rejecters] = [those("saved"), those("rejected")];
  const standing = savers.length > 0 ? savers : rejecters;
  const latest = standing.at(-1) ?? inTurn.at(-1);
  if (!latest) return undefined;
  const names = (some: readonly Choice[]) => listOf(some.map(({ who }) => whoText(who)).sort());
  const labels = new Set(standing.flatMap(({ label }) => label ?? []));
  const facts = latest.facts ?? inTurn.findLast((choice) => choice.facts)?.facts;
  return {
    ...latest,
    label: labels.size === 1 ? ([...labels][0] ?? null) : null,
    note: notesOf(choices),
    facts: facts ? { ...facts, oid: latest.oid } : null,
    choices,
    disagreement:
      savers.length * rejecters.length > 0
        ? `${names(savers)} saved it, and ${names(rejecters)} rejected it`
        : null,
  };
}

/** One for each object, by its ID. A choice on any ID of one of `objects` is a choice on that object. */
export function outcomesOf(
  rows: readonly Choice[],
  objects: readonly { ids: readonly string[] }[] = [],
): Outcome[] {
  const firstIds = new Map(objects.flatMap(({ ids }) => ids.map((id) => [id, ids[0]])));
  return [...Map.groupBy(rows, ({ oid }) => firstIds.get(oid) ?? oid).values()]
    .flatMap((its) => outcomeOf(its) ?? [])
    .sort((a, b) => compareText(a.oid, b.oid));
}

export function disagreementNotice(outcomes: readonly Outcome[]): string | false {
  const open = outcomes.flatMap(({ oid, disagreement }) => (disagreement ? `${oid} (${disagreement})` : []));
  return (
    open.length > 0 &&
    `People disagree on ${counted(open.length, "target")}, which ${open.length > 1 ? "stay" : "stays"} until somebody settles it on the scanning page: ${someOf(open, 10)}.`
  );
}
