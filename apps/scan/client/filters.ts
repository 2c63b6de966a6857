// Which objects are shown, and in what order.
import type { Outcome } from "@aab/triage/choices";
import type { Brief } from "@aab/triage/shortlist";
import { classifiedAs, type OrderName } from "@aab/triage/terms";

export const NO_FILTERS = {
  show: "",
  find: "",
  magnitude: "",
  age: "",
  airmass: "",
  known: "",
  disagrees: "",
};
export const DEFAULTS = { at: "", tab: "", grid: "", sort: "", earlier: "", flux: "", ...NO_FILTERS };

/** Kept in the address, with the order and the place in the list. An empty value is the default. */
export type Filters = typeof DEFAULTS;

interface Sort {
  title: string;
  /** The least comes first, and null last. */
  key(brief: Brief): number | null | undefined;
}

export const SORTS: Record<string, Sort> = {
  "": { title: "Rank", key: () => null },
  magnitude: { title: "Brightest now", key: ({ magnitude }) => magnitude },
  ra: { title: "Right ascension", key: ({ ra }) => ra },
  airmass: { title: "Best airmass", key: ({ visibility }) => visibility?.bestAirmass },
  hours: { title: "Longest up", key: ({ visibility }) => visibility && -visibility.hoursUp },
};

/** Whether the model and the first stage differ on it. One in no order is off the list for another reason. */
export const isDisputed = ({ opinion, rank, ranks }: Brief) =>
  opinion?.agrees === false || (opinion?.agrees === true && rank === null && Object.keys(ranks).length > 0);

/** A row with another's type, such as the host's, is no report of this object. */
export const isReported = ({ known }: Brief) =>
  known.some(({ type, classifies }) => type === null || classifies);

export const KNOWN_FILTERS: Record<string, { title: string; passes(brief: Brief): boolean }> = {
  "": { title: "known or not", passes: () => true },
  unclassified: { title: "not classified", passes: ({ known }) => classifiedAs(known) === null },
  unreported: { title: "not reported", passes: (brief) => !isReported(brief) },
};

/** The most that a box allows, as people type it. Null if it is empty, and NaN if it is no such number. */
export function mostIn(typed: string): number | null {
  const number = typed
    .replace(/^\s*(<=?|≤)?\s*/, "")
    .replace(",", ".")
    .trim();
  return number === "" ? null : /^(\d+\.?\d*|\.\d+)$/.test(number) ? Number(number) : Number.NaN;
}

function isWithin(value: number | null | undefined, typed: string): boolean {
  return typed === "" || !((value ?? Infinity) > (mostIn(typed) ?? Infinity));
}

const stanceOf = (outcome: Outcome | undefined) => outcome?.decision ?? "undecided";
export const isOfStance = (outcome: Outcome | undefined, show: string) =>
  show === "disagreed" ? Boolean(outcome?.disagreement) : show === stanceOf(outcome);

export function passes(brief: Brief, outcome: Outcome | undefined, filters: Filters): boolean {
  // Names are typed with a space or without.
  const bare = (text: string) => text.toLowerCase().replace(/\s/g, "");
  const find = filters.find && bare(filters.find);
  const texts = () => [
    ...brief.ids,
    brief.candid,
    outcome?.note,
    ...brief.known.flatMap(({ name, type }) => [name, type]),
  ];
  return (
    (!filters.show || isOfStance(outcome, filters.show)) &&
    (!find || texts().some((text) => text && bare(text).includes(find))) &&
    isWithin(brief.magnitude, filters.magnitude) &&
    isWithin(brief.age, filters.age) &&
    isWithin(brief.visibility?.bestAirmass, filters.airmass) &&
    KNOWN_FILTERS[filters.known]?.passes?.(brief) !== false &&
    (!filters.disagrees || isDisputed(brief))
  );
}

export function sorted(briefs: readonly Brief[], { sort }: Filters, order: OrderName): Brief[] {
  const keyOf = (brief: Brief) => SORTS[sort]?.key?.(brief) ?? Number.MAX_VALUE;
  const rankOf = ({ ranks }: Brief) => ranks[order] ?? Number.MAX_VALUE;
  return briefs.toSorted((a, b) => keyOf(a) - keyOf(b) || rankOf(a) - rankOf(b));
}
