// A curve with no later point says that the source faded only if someone was still looking.
import { mjdAt } from "@aab/tables/cells";
import { SAME_MOMENT_DAYS } from "./cut.ts";
import { evidenceLines, evidenceSources, hasAny } from "./format.ts";
import { timeOf } from "./reader.ts";
import { SentHistory } from "./sent-history.ts";
import type { Subject, SubjectAlert } from "./subject.ts";

/** An alert whose light curve is not known up to a horizon. */
export interface ShortCurve {
  id: string;
  /** How long after the alert it is known. */
  days: number;
  /** No broker was asked, the broker had no curve, or it was asked too soon. */
  cause: "not frozen" | "unknown" | "frozen early";
  /** The source's file, unless there is none. */
  file: string | undefined;
}

export interface ReachTerms {
  horizon: number;
  /** By default, all the alerts and all the sources. */
  alerts?: readonly SubjectAlert[];
  sources?: readonly string[];
  /** Nothing after this moment was known. */
  askedAt?: string;
}

const mjdIn = (moment: string) => mjdAt(Date.parse(moment)) || 0;

/** Known asteroids are not looked up. They leave nothing behind, so their packets are their whole curves. */
export function isMoving(dataset: Subject, alert: SubjectAlert): boolean {
  return dataset.survey.isMoving(alert, () => dataset.details(alert));
}

/** Packets tell of a source up to their last point, and a broker that knows it up to the day when it was asked. */
export function shortCurves(
  dataset: Subject,
  { horizon, alerts = dataset.alerts, sources, askedAt }: ReachTerms,
): ShortCurve[] {
  if (horizon === 0) return [];
  const history = new SentHistory(dataset);
  const frozen = evidenceSources(dataset.dir)
    .filter(({ kind, name }) => kind === "lightcurve" && (sources?.includes(name) ?? true))
    .map((source) => ({ source, lines: evidenceLines(dataset.dir, source) }));
  const askedMjd = askedAt === undefined ? Number.POSITIVE_INFINITY : mjdIn(askedAt);

  return alerts.flatMap((alert) => {
    const alertMjd = timeOf(alert);
    const known = frozen.flatMap(({ source, lines }) => {
      const line = lines.of(alert.id);
      return line && (hasAny(line) || isMoving(dataset, alert)) ? { ...source, ...line } : [];
    });
    const untilMjd = [
      ...(dataset.details(alert)?.lightCurve ?? []),
      ...history.of(alert, alertMjd + horizon),
      ...known.flatMap(({ lightCurve, frozenAt = "" }) => [
        ...lightCurve,
        { mjd: Math.min(mjdIn(frozenAt), askedMjd) },
      ]),
    ].reduce((last, { mjd }) => Math.max(last, mjd), alertMjd);
    const days = untilMjd - alertMjd;
    if (days + SAME_MOMENT_DAYS >= horizon) return [];
    const cause = known.length > 0 ? "frozen early" : frozen.length > 0 ? "unknown" : "not frozen";
    return { id: alert.id, days, cause, file: known[0]?.file };
  });
}
