import {
  type AlertDetails,
  compareText,
  counted,
  type Evidence,
  type EvidenceKind,
  type FluxPoint,
  type Leak,
  type Match,
  someOf,
} from "@aab/core";
import { hashOf } from "@aab/files";
import type { Survey } from "@aab/surveys";
import { hashByAlert } from "../storage/hash-by-alert.ts";
import type { LinesById } from "../storage/lines-by-id.ts";
import { CurveJson } from "./curve-json.ts";
import { cutLightCurve, SAME_MOMENT_DAYS } from "./cut.ts";
import { type EvidenceLine, type EvidenceSource, evidenceLines, evidenceSources } from "./format.ts";
import { madeLabels } from "./label-sources.ts";
import { SentHistory } from "./sent-history.ts";
import type { Subject, SubjectAlert } from "./subject.ts";

export interface EvidenceRules {
  kinds: readonly EvidenceKind[];
  /** Days after the alert. */
  horizon: number;
  allow: readonly Leak[];
}

/**
 * A manifest may not say when its alerts were, and the object's first detection then stands in. With no time at
 * all it is 0, so that all dated evidence is left out.
 */
export function timeOf({ mjd, metadata: { firstmjd } }: SubjectAlert): number {
  return mjd ?? (typeof firstmjd === "number" && firstmjd > 0 ? firstmjd : 0);
}

const goesPast = (curve: readonly FluxPoint[], alertMjd: number) =>
  curve.some(({ mjd }) => mjd > alertMjd + SAME_MOMENT_DAYS);

export function isReleasedAfter(source: EvidenceSource, mjd: number): boolean {
  return source.kind === "catalogues" && source.releasedMjd > mjd;
}

/** Why a source is kept from every alert of a dataset. */
export function leaksOf(source: EvidenceSource, dataset: Subject): Leak[] {
  if (source.kind === "lightcurve") return [];
  return [
    ...(madeLabels(source, dataset) ? ["label-sources" as const] : []),
    ...(source.isOfTypes ? ["types" as const] : []),
  ];
}

/** The one door from a dataset's frozen evidence to a model. It cuts at the horizon and keeps out what would leak. */
export class EvidenceReader {
  /** The catalogues that are left out for every alert, each with the leak that it would be. */
  readonly withheld: { name: string; leak: Leak }[] = [];
  readonly #dataset: Subject;
  readonly #rules: EvidenceRules;
  readonly #sources: { source: EvidenceSource; lines: LinesById<EvidenceLine> }[] = [];
  readonly #history: SentHistory;

  constructor(dataset: Subject, rules: EvidenceRules) {
    this.#dataset = dataset;
    this.#rules = rules;
    this.#history = new SentHistory(dataset);
    for (const source of evidenceSources(dataset.dir).filter(({ kind }) => rules.kinds.includes(kind))) {
      const leak = leaksOf(source, dataset).find((one) => !rules.allow.includes(one));
      if (leak) this.withheld.push({ name: source.name, leak });
      else this.#sources.push({ source, lines: evidenceLines(dataset.dir, source) });
    }
  }

  of(alert: SubjectAlert): Evidence {
    const { kinds, horizon } = this.#rules;
    const alertMjd = timeOf(alert);
    const asOfMjd = alertMjd + horizon;
    const details = this.#dataset.details(alert);
    const frozen = this.#sources.map(({ source, lines }) => ({ source, line: lines.of(alert.id) }));
    const fetched = frozen.flatMap(({ line }) => line?.lightCurve ?? []);
    const packets = () => (details?.lightCurve ?? []).concat(this.#history.of(alert, asOfMjd));
    const recovered = frozen.flatMap(({ line }) => line?.recovered ?? []);
    const curve = () => {
      const sent = packets();
      const cut = (more: typeof fetched) => cutLightCurve(sent.concat(more), alertMjd, asOfMjd, recovered);
      // Forced photometry of earlier nights that the packet lacks came with a later alert, and would tell of it.
      const unforced = fetched.filter(({ kind }) => kind !== "forced");
      const known = cut(unforced);
      return unforced.length < fetched.length && goesPast(known, alertMjd) ? cut(fetched) : known;
    };
    const matches = () => [
      ...packetMatches(this.#dataset.survey, details?.fields ?? {}, this.#rules.allow),
      ...frozen.flatMap(({ source, line }) => this.#matchesFrom(source, line, alertMjd)),
    ];
    return {
      alertMjd,
      asOfMjd,
      lightCurve: kinds.includes("lightcurve") ? curve() : [],
      matches: kinds.includes("catalogues") ? nearestFirst(matches()) : [],
    };
  }

  /** The frozen sources that a run draws on. */
  get sources(): EvidenceSource[] {
    return this.#sources.map(({ source }) => source);
  }

  /** How many alerts are kept from a catalogue because it was released after them. */
  tooLateFor(source: EvidenceSource): number {
    if (this.#rules.allow.includes("later-catalogues")) return 0;
    return this.#dataset.alerts.filter((alert) => isReleasedAfter(source, timeOf(alert))).length;
  }

  /** Says which alerts were never looked up, if any. Their evidence is not to be used, since the gap could follow their class. */
  gap(): string | undefined {
    const { alerts, dir } = this.#dataset;
    for (const { source, lines } of this.#sources) {
      const lacking = alerts.filter(({ id }) => !lines.has(id)).map(({ id }) => id);
      if (lacking.length > 0)
        return `${dir} has nothing from ${source.name} for ${counted(lacking.length, "alert")} (${someOf(lacking, 2)}). Run "aab dataset enrich" on it again, with that source.`;
    }
    return undefined;
  }

  /** Reads every alert's evidence once. It fails if there is a gap. */
  census() {
    const { alerts } = this.#dataset;
    const gap = this.gap();
    if (gap) throw new Error(gap);
    // How many alerts have a point, a point after the alert, and a match.
    const counts = { lightCurves: 0, withLaterPoints: 0, matched: 0 };
    const curves = new CurveJson();
    const inTurn = alerts.toSorted((a, b) => compareText(a.oid, b.oid) || timeOf(a) - timeOf(b));
    const hashes = inTurn.map((alert) => {
      const { alertMjd, lightCurve, matches } = this.of(alert);
      if (lightCurve.length > 0) counts.lightCurves++;
      if (goesPast(lightCurve, alertMjd)) counts.withLaterPoints++;
      if (matches.length > 0) counts.matched++;
      const json = [`[${alertMjd},[`, curves.of(lightCurve), `],${JSON.stringify(matches)}]`];
      return [alert.id, hashOf(() => json)] as const;
    });
    // The hash stands for every alert's evidence after the cut, so it changes only when a model would see a change.
    return { hash: hashByAlert(hashes), ...counts };
  }

  #matchesFrom(source: EvidenceSource, line: EvidenceLine | undefined, alertMjd: number): Match[] {
    const { allow } = this.#rules;
    if (isReleasedAfter(source, alertMjd) && !allow.includes("later-catalogues")) return [];
    return (line?.matches ?? []).map(({ distance, values, types }) => ({
      catalogue: source.name,
      distance,
      values: allow.includes("types") ? { ...values, ...types } : values,
    }));
  }
}

function packetMatches(survey: Survey, fields: AlertDetails["fields"], allow: readonly Leak[]): Match[] {
  return survey
    .matchesIn(fields)
    .flatMap(({ leak, ...match }) => (!leak || allow.includes(leak) ? match : []));
}

/** The evidence of a packet that is in no dataset. */
export function evidenceInPacket(
  survey: Survey,
  { mjd, details }: { mjd: number; details: AlertDetails },
  { kinds, allow }: Omit<EvidenceRules, "horizon">,
): Evidence {
  return {
    alertMjd: mjd,
    asOfMjd: mjd,
    lightCurve: kinds.includes("lightcurve") ? cutLightCurve(details.lightCurve, mjd, mjd) : [],
    matches: kinds.includes("catalogues") ? nearestFirst(packetMatches(survey, details.fields, allow)) : [],
  };
}

/** A packet names the nearest Gaia source twice when it is a bright one. */
function nearestFirst(matches: readonly Match[]): Match[] {
  const distinct = new Map(matches.map((match) => [JSON.stringify(match), match]));
  return [...distinct.values()].sort((a, b) => (a.distance ?? 0) - (b.distance ?? 0));
}
