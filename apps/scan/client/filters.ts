// Which targets are shown, and in what order.

import type { Choice } from "@aab/triage/choices";
import type { Target } from "@aab/triage/shortlist";
import { classifiedAs, directionOf } from "@aab/triage/terms";

export const NO_FILTERS = {
  show: "",
  find: "",
  magnitude: "",
  age: "",
  airmass: "",
  unknown: "",
  disagrees: "",
};
export const DEFAULTS = { at: "", sort: "", earlier: "", flux: "", ...NO_FILTERS };

/** Kept in the address, with the order and the place in the list. An empty value is the default. */
export type Filters = typeof DEFAULTS;

interface Sort {
  title: string;
  /** The least comes first, and null last. */
  key(target: Target): number | null | undefined;
}

/** In days. An object whose onset was missed may be of any age. */
const AFTER_ANY_AGE = 1e6;

export const SORTS: Record<string, Sort> = {
  "": { title: "Rank", key: ({ rank }) => rank },
  probability: { title: "Most probable", key: ({ probability, byRules }) => (byRules ? null : -probability) },
  magnitude: { title: "Brightest", key: ({ magnitude }) => magnitude },
  rise: {
    title: "Fastest rise",
    key: (target) => (directionOf(target) === "rising" ? -Number(target.rise) : null),
  },
  age: {
    title: "Youngest",
    key: ({ age, ageIsLimit }) => (age === null ? null : age + (ageIsLimit ? AFTER_ANY_AGE : 0)),
  },
  ra: { title: "Right ascension", key: ({ ra }) => ra },
  airmass: { title: "Best airmass", key: ({ visibility }) => visibility?.bestAirmass },
  hours: { title: "Longest up", key: ({ visibility }) => visibility && -visibility.hoursUp },
};

/** Whether the model and the first stage differ on it. */
export const isDisputed = ({ opinion, rank }: Target) =>
  opinion?.agrees === false || (rank === null && opinion?.agrees === true);

function isWithin(value: number | null | undefined, typed: string): boolean {
  const most = Number.parseFloat(typed.replace(",", "."));
  return Number.isNaN(most) || (value ?? Infinity) <= most;
}

export function passes(target: Target, choice: Choice | undefined, filters: Filters): boolean {
  const find = filters.find.trim().toLowerCase();
  const texts = () => [
    ...target.ids,
    target.candid,
    choice?.note,
    ...target.known.flatMap(({ name, type }) => [name, type]),
  ];
  return (
    (!filters.show || filters.show === (choice?.decision ?? "undecided")) &&
    (!find || texts().some((text) => text?.toLowerCase().includes(find))) &&
    isWithin(target.magnitude, filters.magnitude) &&
    isWithin(target.age, filters.age) &&
    isWithin(target.visibility?.bestAirmass, filters.airmass) &&
    (!filters.unknown || classifiedAs(target.known) === null) &&
    (!filters.disagrees || isDisputed(target))
  );
}

export function sorted(targets: readonly Target[], { sort }: Filters): Target[] {
  const keyOf = (target: Target) => SORTS[sort]?.key?.(target) ?? Number.MAX_VALUE;
  return targets.toSorted((a, b) => keyOf(a) - keyOf(b));
}
