// Which targets are shown, and in what order.

import type { Choice } from "@aab/triage/choices";
import type { Target } from "@aab/triage/shortlist";

export const NO_FILTERS = {
  show: "",
  find: "",
  magnitude: "",
  age: "",
  airmass: "",
  unknown: "",
  disagrees: "",
};
const DEFAULT_VIEW = { at: "", sort: "", earlier: "", flux: "", ...NO_FILTERS };

/** Kept in the address's fragment, so that it survives a reload. An empty value is the default. */
export type View = typeof DEFAULT_VIEW;

export const viewInAddress = (): View => ({
  ...DEFAULT_VIEW,
  ...Object.fromEntries(
    [...new URLSearchParams(location.hash.slice(1))].filter(([key]) => key in DEFAULT_VIEW),
  ),
});

export function keepInAddress(view: View): void {
  try {
    history.replaceState(
      null,
      "",
      `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`,
    );
  } catch {
    // Browsers limit how often the address may change. A later change catches up.
  }
}

interface Sort {
  title: string;
  /** The least comes first, and null last. */
  key(target: Target): number | null | undefined;
  needsSite?: boolean;
}

export const SORTS: Record<string, Sort> = {
  "": { title: "Rank", key: ({ rank }) => rank },
  probability: { title: "Most probable", key: ({ probability }) => -probability },
  magnitude: { title: "Brightest", key: ({ magnitude }) => magnitude },
  rise: { title: "Fastest rise", key: ({ rise }) => rise && -rise },
  age: { title: "Youngest", key: ({ age }) => age },
  ra: { title: "Right ascension", key: ({ ra }) => ra },
  airmass: { title: "Best airmass", key: ({ visibility }) => visibility?.bestAirmass, needsSite: true },
  hours: { title: "Longest up", key: ({ visibility }) => visibility && -visibility.hoursUp, needsSite: true },
};

/** Whether the model and the first stage differ on it. */
export const isDisputed = ({ opinion, rank }: Target) =>
  opinion?.agrees === false || (rank === null && opinion?.agrees === true);

function isWithin(value: number | null | undefined, typed: string): boolean {
  const most = Number.parseFloat(typed.replace(",", "."));
  return Number.isNaN(most) || (value ?? Infinity) <= most;
}

export function passes(target: Target, choice: Choice | undefined, view: View): boolean {
  const find = view.find.trim().toLowerCase();
  const texts = () => [
    target.oid,
    target.candid,
    choice?.note,
    ...target.known.flatMap(({ name, type }) => [name, type]),
  ];
  return (
    (!view.show || view.show === (choice?.decision ?? "undecided")) &&
    (!find || texts().some((text) => text?.toLowerCase().includes(find))) &&
    isWithin(target.magnitude, view.magnitude) &&
    isWithin(target.age, view.age) &&
    isWithin(target.visibility?.bestAirmass, view.airmass) &&
    (!view.unknown || target.known.length === 0) &&
    (!view.disagrees || isDisputed(target))
  );
}

export function sorted(targets: readonly Target[], { sort }: View): Target[] {
  const keyOf = (target: Target) => SORTS[sort]?.key?.(target) ?? Number.MAX_VALUE;
  return targets.toSorted((a, b) => keyOf(a) - keyOf(b));
}
