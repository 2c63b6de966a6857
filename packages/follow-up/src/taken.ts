import { separation } from "@aab/catalogues/sky";
import type { Position } from "@aab/sky/angles";
import type { Visibility } from "@aab/sky/shapes";
import { type Choice, type Facts, factsOf, type Outcome, outcomesOf } from "@aab/triage/choices";
import type { About, Shortlist, Target } from "@aab/triage/shortlist";
import { SAME_PLACE_ARCSEC } from "@aab/triage/terms";
import { dateOfMjd } from "./words.ts";

/** A target on its way to a telescope. */
export interface Taken extends Facts {
  /** Null for one that was saved, and is no candidate in this folder. */
  listed: Target | null;
  choice: Outcome | null;
  visibility: Visibility | null;
}

export interface Selection {
  list: Shortlist;
  targets: Taken[];
  /** Saved objects whose position neither the list nor the choices give. */
  unplaced: string[];
}

/** The date on which a night of alerts began. At 18:00 UTC it is day at both surveys' telescopes. */
const surveyNightOf = (mjd: number) => dateOfMjd(Math.floor(mjd - 0.75)).slice(0, 10);

/** The night that a list is for, or else that of its last alert. */
export const nightOf = ({ observing, span }: About) =>
  observing?.night ?? (span && surveyNightOf(span.toMjd));

/** Whether it was decided on the list of an earlier night. A list for one observing night stays that, as alerts are added. */
export function isFromEarlierNight(
  { decision, listMjd, night }: Choice,
  { span, observing }: About,
): boolean {
  if (decision === "undecided") return false;
  if (night && observing) return night < observing.night;
  return (
    listMjd !== null &&
    span !== null &&
    surveyNightOf(listMjd) < surveyNightOf(observing ? span.fromMjd : span.toMjd)
  );
}

const isAt = (a: Position, b: Position) => separation(a, b) <= SAME_PLACE_ARCSEC;

/** Each saved object that the list does not hold. Only their places tell which IDs are one object. */
function objectsAmong(choices: readonly Choice[], held: readonly Target[]): Pick<Target, "ids">[] {
  const ids = new Set(held.flatMap((target) => target.ids));
  const places = choices.flatMap(({ facts }) => (facts && !ids.has(facts.oid) ? facts : []));
  return choices.flatMap(({ decision, facts }) => {
    if (decision !== "saved" || !facts || ids.has(facts.oid)) return [];
    const own = [facts, ...places.filter((other) => isAt(facts, other) && !ids.has(other.oid))].map(
      ({ oid }) => oid,
    );
    for (const id of own) ids.add(id);
    return { ids: own };
  });
}

/** The saved targets, best first and then those off the list, one for each object. Without choices, it is the whole list. */
export function selectTargets(
  list: Shortlist,
  choices?: readonly Choice[],
  { offList = [], newOnly }: { offList?: readonly Target[]; newOnly?: boolean | undefined } = {},
): Selection {
  const take = (facts: Facts, listed: Target | null, choice: Outcome | null): Taken => {
    const news = list.saved.find(({ oid }) => oid === choice?.oid || listed?.ids.includes(oid));
    // Tonight's list may have been made without the catalogue that classified it.
    const classifiedAs = news?.classifiedAs ?? facts.classifiedAs ?? choice?.facts?.classifiedAs ?? null;
    return { ...facts, classifiedAs, listed, choice, visibility: listed?.visibility ?? null };
  };
  if (!choices)
    return {
      list,
      targets: list.shortlist.map((target) => take(factsOf(target, list), target, null)),
      unplaced: [],
    };

  const held = [...list.shortlist, ...list.disputed, ...list.watched, ...offList];
  const saved = new Map(
    outcomesOf(choices, [...held, ...objectsAmong(choices, held)])
      .filter((choice) => choice.decision === "saved" && !(newOnly && isFromEarlierNight(choice, list)))
      .map((choice) => [choice.oid, choice]),
  );
  const targets: Taken[] = [];
  for (const target of held) {
    const choice = target.ids.map((id) => saved.get(id)).find(Boolean);
    if (choice && saved.delete(choice.oid)) targets.push(take(factsOf(target, list), target, choice));
  }
  const unplaced: string[] = [];
  for (const choice of saved.values()) {
    const { facts } = choice;
    if (!facts) unplaced.push(choice.oid);
    else if (!targets.some((target) => isAt(target, facts))) targets.push(take(facts, null, choice));
  }
  return { list, targets, unplaced };
}
