import type { BrowserIndex, Prediction } from "../src/browser-data.ts";

/** The browser's whole state, kept in the URL's fragment. An empty value is no filter. */
export type Filter = Record<
  "run" | "class" | "predicted" | "outcome" | "min" | "max" | "find" | "page" | "alert",
  string
>;

export const NO_FILTER: Filter = {
  run: "",
  class: "",
  predicted: "",
  outcome: "",
  min: "",
  max: "",
  find: "",
  page: "",
  alert: "",
};

export function filterInUrl(): Filter {
  return { ...NO_FILTER, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}

export function hrefOf(filter: Filter): string {
  return `#${new URLSearchParams(Object.entries(filter).filter(([, value]) => value !== ""))}`;
}

export interface Row {
  alert: number;
  repeat: number;
  label: string | null;
  predicted: string | null;
  outcome: string;
  selfScore: number | null;
  pCorrect: number | null;
  /** Null without a label or a reply. */
  verdict: "right" | "wrong" | null;
}

export function rowOf([alert, repeat, label, predicted, outcome, selfScore, pCorrect]: Prediction): Row {
  const verdict = label === null || outcome === "pending" ? null : label === predicted ? "right" : "wrong";
  return { alert, repeat, label, predicted, outcome, selfScore, pCorrect, verdict };
}

/** The most confident first. */
export function matching(rows: readonly Row[], filter: Filter, alerts: BrowserIndex["alerts"]): Row[] {
  const find = filter.find.trim().toLowerCase();
  const kept = rows.filter(
    ({ alert, label, predicted, outcome, selfScore, verdict }) =>
      (!filter.class || filter.class === (label ?? "unlabelled")) &&
      (!filter.predicted ||
        filter.predicted === (predicted ?? (outcome === "pending" ? null : "unreadable"))) &&
      (!filter.outcome || filter.outcome === verdict || filter.outcome === outcome) &&
      (!filter.min || (selfScore !== null && selfScore >= Number(filter.min))) &&
      (!filter.max || (selfScore !== null && selfScore < Number(filter.max))) &&
      (!find || alerts[alert]?.id.toLowerCase().includes(find)),
  );
  return kept.sort(
    (a, b) =>
      (b.pCorrect ?? -1) - (a.pCorrect ?? -1) ||
      (b.selfScore ?? -1) - (a.selfScore ?? -1) ||
      a.alert - b.alert,
  );
}
