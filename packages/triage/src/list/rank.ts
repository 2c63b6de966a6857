import type { Known } from "@aab/core";
import { objectCutsOf, programmeOf } from "../cuts/config.ts";
import type { Night } from "../folder/night.ts";
import type { SkyObject } from "../objects/sky-object.ts";
import { classifiedAs } from "../shortlist.ts";
import type { Named } from "./known.ts";
import type { Opinions } from "./opinions.ts";
import { inOrder, isListedBy, type Ranked } from "./orders.ts";
import type { Sky, View } from "./view.ts";

/** Why an object is in no order. The first that holds is given. */
interface Absence {
  kind: "left" | "cut" | "scanned" | "unobservable";
  reason: string;
  /** Of the cut. */
  rule?: string;
}

export interface Ranking {
  objects: SkyObject[];
  /** Best first. */
  ranked: Ranked[];
  absent: Map<SkyObject, Absence>;
  knownOf(object: SkyObject): Known[];
  knownAt(place: Named): Known[];
  sky: Sky | null;
}

/** A catalogue dates an event by its start or its peak, so the onset finds even a long-lived one. */
const named = ({ ids, age, isVariableForYears, lead: { ra, dec, mjd } }: SkyObject): Named => ({
  ids,
  ra,
  dec,
  mjd: isVariableForYears ? mjd : mjd - (age ?? 0),
});

function whyUnobservable({ lead }: SkyObject, sky: Sky, maxAirmass: number): string | false {
  const [airmass, { site, night }] = [sky.visibilityOf(lead).bestAirmass, sky.observing];
  const where = `at ${site.name} on the night of ${night}`;
  if (airmass === null) return `it does not rise ${where}`;
  return airmass > maxAirmass && `its best airmass is ${airmass.toFixed(2)}, over ${maxAirmass}, ${where}`;
}

export function absenceFinder(
  { screening }: Night,
  view: Pick<View, "scanned" | "maxAirmass">,
  sky: Sky | null,
) {
  const cuts = objectCutsOf(programmeOf(screening.settings.config));
  return (object: SkyObject): Absence | undefined => {
    const choice = view.scanned.on(object);
    if (choice && !choice.disagreement)
      return { kind: "scanned", reason: `it has already been ${choice.decision}` };
    if (object.left) return { kind: "left", reason: object.left };
    for (const { rule, test } of cuts) {
      const found = test(object);
      if (found) return { kind: "cut", reason: `its object has ${found}, and the rule is ${rule}`, rule };
    }
    const reason = sky && whyUnobservable(object, sky, view.maxAirmass);
    return reason ? { kind: "unobservable", reason } : undefined;
  };
}

/** `hidden` are the choices whose objects are left off. */
export async function rank(night: Night, view: View, hidden = view.scanned): Promise<Ranking> {
  const objects = view.objects.of(night);
  const sky = view.skyFor(night.tally.surveys);
  const knownAt = await view.known.finder([...objects.map(named), ...view.scanned.savedPlaces]);
  const knownOf = (object: SkyObject) => [...knownAt(named(object)), ...object.known];
  const [absenceOf, absent] = [
    absenceFinder(night, { ...view, scanned: hidden }, sky),
    new Map<SkyObject, Absence>(),
  ];
  for (const object of objects) {
    const absence = absenceOf(object);
    if (absence) absent.set(object, absence);
  }
  const present = objects.filter((object) => !absent.has(object));
  const ranked = inOrder(present, view.order, (object) => classifiedAs(knownOf(object)));
  return { objects, ranked, absent, knownOf, knownAt, sky };
}

/** The absences of this kind, among the objects that the order would have listed. */
export function absentFor({ absent }: Ranking, { order }: View, kind: Absence["kind"]): Absence[] {
  return [...absent].flatMap(([object, absence]) =>
    absence.kind === kind && !object.left && isListedBy(order, object) ? absence : [],
  );
}

/** Those that the model agrees on, then those on which it has not spoken, then the rest. Each group keeps its order. */
export function reordered(
  ranked: readonly Ranked[],
  opinions: Opinions,
  knownOf: Ranking["knownOf"] = () => [],
): Ranked[] {
  const groups = Map.groupBy(ranked, ({ object }) => {
    const agrees = opinions.of(object)?.agrees ?? null;
    return classifiedAs(knownOf(object)) ? "classified" : agrees;
  });
  const moved = (agrees: boolean, why: string) =>
    (groups.get(agrees) ?? []).map(({ object, standingOf }) => ({
      object,
      standingOf: () => `${why}; ${standingOf(object)}`,
    }));
  return [
    ...moved(true, "the model agrees"),
    ...(groups.get(null) ?? []),
    ...moved(false, "the model disagrees"),
    ...(groups.get("classified") ?? []),
  ];
}

/** The list, best first, and then the candidates off it of which the first stage is least sure. */
export function worthAsking({ ranked }: Ranking, top: number): SkyObject[] {
  const objects = ranked.map(({ object }) => object);
  const sureness = ({ probability }: SkyObject) => Math.abs(probability - 0.5);
  return [...objects.slice(0, top), ...objects.slice(top).sort((a, b) => sureness(a) - sureness(b))];
}
