import type { BrowserIndex, Prediction } from "../src/browser-data.ts";

export const ANY_FIELD = "any field";

export const NO_FILTER = {
  run: "",
  class: "",
  predicted: "",
  outcome: "",
  min: "",
  max: "",
  misquotes: "",
  find: "",
  page: "",
  alert: "",
};

/** The browser's whole state, kept in the address. An empty value is no filter. */
export type Filter = typeof NO_FILTER;

export function rowOf([
  alert,
  repeat,
  label,
  predicted,
  outcome,
  selfScore,
  pCorrect,
  ...misquoted
]: Prediction) {
  const verdict = label === null || outcome === "pending" ? null : label === predicted ? "right" : "wrong";
  return { alert, repeat, label, predicted, outcome, selfScore, pCorrect, verdict, misquoted };
}
export type Row = ReturnType<typeof rowOf>;

/** The most confident first. */
export function matching(rows: readonly Row[], filter: Filter, alerts: BrowserIndex["alerts"]): Row[] {
  const find = filter.find.trim().toLowerCase();
  // A table of predictions has no self-scores, so its probabilities stand on their scale.
  const scoreOf = ({ selfScore, pCorrect }: Row) =>
    selfScore ?? (pCorrect === null ? Number.NaN : 5 * pCorrect);
  const kept = rows.filter(
    ({ alert, label, predicted, outcome, verdict, misquoted }, at) =>
      (!filter.class || filter.class === (label ?? "unlabelled")) &&
      (!filter.predicted ||
        filter.predicted === (predicted ?? (outcome === "pending" ? null : "unreadable"))) &&
      (!filter.outcome || filter.outcome === verdict || filter.outcome === outcome) &&
      (!filter.min || scoreOf(rows[at] as Row) >= Number(filter.min)) &&
      (!filter.max || scoreOf(rows[at] as Row) < Number(filter.max)) &&
      (!filter.misquotes || misquoted.some((field) => [field, ANY_FIELD].includes(filter.misquotes))) &&
      (!find || alerts[alert]?.id.toLowerCase().includes(find)),
  );
  return kept.sort(
    (a, b) =>
      (b.pCorrect ?? -1) - (a.pCorrect ?? -1) ||
      (b.selfScore ?? -1) - (a.selfScore ?? -1) ||
      a.alert - b.alert,
  );
}
