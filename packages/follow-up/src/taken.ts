import type { Visibility } from "@aab/sky/shapes";
import { type Choice, type Facts, factsOf } from "@aab/triage/choices";
import type { Shortlist, Target } from "@aab/triage/shortlist";

/** A target on its way to a telescope. */
export interface Taken extends Facts {
  /** Null for one that was saved, and is no candidate in this folder. */
  listed: Target | null;
  choice: Choice | null;
  visibility: Visibility | null;
}

export interface Selection {
  list: Shortlist;
  targets: Taken[];
  /** Saved objects whose position neither the list nor the choices give. */
  unplaced: string[];
}

/** At 18:00 UTC it is day at both surveys' telescopes. */
const surveyNightOf = (mjd: number) => Math.floor(mjd - 0.75);

/** Whether it was decided on the list of an earlier night of alerts. */
export function isFromEarlierNight(
  { decision, listMjd }: Choice,
  { span }: Pick<Shortlist, "span">,
): boolean {
  return (
    decision !== "undecided" &&
    listMjd !== null &&
    span !== null &&
    surveyNightOf(listMjd) < surveyNightOf(span.toMjd)
  );
}

/** The saved targets, best first and then those off the list. Without choices, it is the whole list. */
export function selectTargets(
  list: Shortlist,
  choices?: readonly Choice[],
  offList: readonly Target[] = [],
): Selection {
  const take = (listed: Target, choice: Choice | null = null): Taken => ({
    ...factsOf(listed, list),
    listed,
    choice,
    visibility: listed.visibility,
  });
  if (!choices) return { list, targets: list.shortlist.map((target) => take(target)), unplaced: [] };

  const saved = new Map(
    choices.filter(({ decision }) => decision === "saved").map((choice) => [choice.oid, choice]),
  );
  const targets: Taken[] = [];
  for (const target of [...list.shortlist, ...list.disputed, ...offList]) {
    const choice = saved.get(target.oid);
    if (saved.delete(target.oid)) targets.push(take(target, choice));
  }
  const unplaced: string[] = [];
  for (const choice of saved.values()) {
    if (choice.facts) targets.push({ ...choice.facts, listed: null, choice, visibility: null });
    else unplaced.push(choice.oid);
  }
  return { list, targets, unplaced };
}
