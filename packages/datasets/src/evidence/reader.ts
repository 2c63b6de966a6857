import { join } from "node:path";
import {
  compareText,
  counted,
  type Evidence,
  type EvidenceKind,
  type FluxPoint,
  type Leak,
  type Match,
  someOf,
} from "@aab/core";
import { sha256 } from "@aab/core/files";
import { type DatasetAlert, hashByAlert } from "../folder/format.ts";
import { LinesById } from "../folder/lines-by-id.ts";
import type { Dataset } from "../folder/open.ts";
import { cutLightCurve, SAME_MOMENT_DAYS } from "./cut.ts";
import {
  EVIDENCE_FOLDER,
  type EvidenceLine,
  type EvidenceSource,
  evidenceLineSchema,
  evidenceSources,
} from "./format.ts";

export interface EvidenceRules {
  kinds: readonly EvidenceKind[];
  /** Days after the alert. */
  horizon: number;
  allow: readonly Leak[];
}

export interface EvidenceCensus {
  /** Stands for every alert's evidence after the cut, so it changes only when a model would see a change. */
  hash: string;
  /** How many alerts have a point, a point after the alert, and a match. */
  lightCurves: number;
  withLaterPoints: number;
  matched: number;
}

/** Rubin gives a known asteroid one object ID wherever it is, and its path would give it away. */
const SAME_PLACE_DEGREES = 2 / 3600;

/** A manifest may not say when its alerts were. The object's first detection is never later. */
function timeOf({ mjd, metadata: { firstmjd } }: DatasetAlert): number | undefined {
  return mjd ?? (typeof firstmjd === "number" && firstmjd > 0 ? firstmjd : undefined);
}

function isAtSamePlace(a: DatasetAlert, b: DatasetAlert): boolean {
  const across =
    (((Number(a.ra) - Number(b.ra) + 540) % 360) - 180) * Math.cos((Number(a.dec) * Math.PI) / 180);
  return Math.hypot(across, Number(a.dec) - Number(b.dec)) <= SAME_PLACE_DEGREES;
}

/** The one door from a dataset's frozen evidence to a model. It cuts at the horizon and keeps out what would leak. */
export class EvidenceReader {
  /** The catalogues that are left out for every alert, each with the leak that it would be. */
  readonly withheld: { name: string; leak: Leak }[] = [];
  readonly #dataset: Dataset;
  readonly #rules: EvidenceRules;
  readonly #sources: { source: EvidenceSource; lines: LinesById<EvidenceLine> }[] = [];
  #byObject: Map<string, DatasetAlert[]> | undefined;

  constructor(dataset: Dataset, rules: EvidenceRules) {
    this.#dataset = dataset;
    this.#rules = rules;
    for (const source of evidenceSources(dataset.dir).filter(({ kind }) => rules.kinds.includes(kind))) {
      const leak = this.#leaksOf(source).find((one) => !rules.allow.includes(one));
      if (leak) this.withheld.push({ name: source.name, leak });
      else
        this.#sources.push({
          source,
          lines: new LinesById(join(dataset.dir, EVIDENCE_FOLDER, source.file), evidenceLineSchema),
        });
    }
  }

  of(alert: DatasetAlert): Evidence {
    const { kinds, horizon } = this.#rules;
    // With no time there is nothing to cut at, so all that has a date is left out.
    const alertMjd = timeOf(alert) ?? 0;
    const asOfMjd = alertMjd + horizon;
    const details = this.#dataset.details(alert);
    const frozen = this.#sources.map(({ source, lines }) => ({ source, line: lines.of(alert.id) }));
    const points = () => [
      ...(details?.lightCurve ?? []),
      ...this.#fromOtherPackets(alert, asOfMjd),
      ...frozen.flatMap(({ line }) => line?.lightCurve ?? []),
    ];
    const matches = () => [
      ...this.#dataset.survey
        .matchesIn(details?.fields ?? {})
        .flatMap(({ leak, ...match }) => (!leak || this.#rules.allow.includes(leak) ? match : [])),
      ...frozen.flatMap(({ source, line }) => this.#matchesFrom(source, line, alertMjd)),
    ];
    return {
      alertMjd,
      asOfMjd,
      lightCurve: kinds.includes("lightcurve") ? cutLightCurve(points(), alertMjd, asOfMjd) : [],
      matches: kinds.includes("catalogues") ? nearestFirst(matches()) : [],
    };
  }

  /** Reads every alert's evidence once. It fails if some were never looked up, since that could follow their class. */
  census(): EvidenceCensus {
    const { alerts, dir } = this.#dataset;
    for (const { source, lines } of this.#sources) {
      const lacking = alerts.filter(({ id }) => !lines.has(id)).map(({ id }) => id);
      if (lacking.length > 0)
        throw new Error(
          `${dir} has nothing from ${source.name} for ${counted(lacking.length, "alert")} (${someOf(lacking, 2)}). Run "aab dataset enrich" on it again.`,
        );
    }
    const counts = { lightCurves: 0, withLaterPoints: 0, matched: 0 };
    const hashes = alerts.map((alert) => {
      const { alertMjd, lightCurve, matches } = this.of(alert);
      if (lightCurve.length > 0) counts.lightCurves++;
      if (lightCurve.some(({ mjd }) => mjd > alertMjd + SAME_MOMENT_DAYS)) counts.withLaterPoints++;
      if (matches.length > 0) counts.matched++;
      return [alert.id, sha256(JSON.stringify([alertMjd, lightCurve, matches]))] as const;
    });
    return { hash: hashByAlert(hashes), ...counts };
  }

  #leaksOf(source: EvidenceSource): Leak[] {
    if (source.kind === "lightcurve") return [];
    const { info, alerts } = this.#dataset;
    const names = [source.name, source.from].map((name) => name.toLowerCase());
    const madeLabels =
      names.some((name) => info.labelSource?.toLowerCase().includes(name)) ||
      alerts.some(({ labelEvidence }) =>
        labelEvidence?.some(({ table }) => names.includes(table.toLowerCase())),
      );
    return [
      ...(madeLabels ? ["label-sources" as const] : []),
      ...(source.isOfTypes ? ["types" as const] : []),
    ];
  }

  #matchesFrom(source: EvidenceSource, line: EvidenceLine | undefined, alertMjd: number): Match[] {
    const { allow } = this.#rules;
    if (
      source.kind !== "catalogues" ||
      (source.releasedMjd > alertMjd && !allow.includes("later-catalogues"))
    )
      return [];
    return (line?.matches ?? []).map(({ distance, values, types }) => ({
      catalogue: source.name,
      distance,
      values: allow.includes("types") ? { ...values, ...types } : values,
    }));
  }

  /** The history in the object's other packets that had been sent by then. Each covers weeks, so few are needed. */
  #fromOtherPackets(alert: DatasetAlert, asOfMjd: number): FluxPoint[] {
    this.#byObject ??= Map.groupBy(
      this.#dataset.alerts.toSorted(
        (a, b) => Number(b.mjd ?? 0) - Number(a.mjd ?? 0) || compareText(a.id, b.id),
      ),
      ({ oid }) => oid,
    );
    const curves: FluxPoint[][] = [];
    let coveredFrom = asOfMjd + SAME_MOMENT_DAYS;
    for (const other of this.#byObject.get(alert.oid) ?? []) {
      if (
        other === alert ||
        other.mjd === undefined ||
        other.mjd > coveredFrom ||
        !isAtSamePlace(alert, other)
      )
        continue;
      const curve = this.#dataset.details(other)?.lightCurve ?? [];
      curves.push(curve);
      coveredFrom = Math.min(other.mjd, curve[0]?.mjd ?? other.mjd);
    }
    return curves.flat();
  }
}

/** A packet names the nearest Gaia source twice when it is a bright one. */
function nearestFirst(matches: readonly Match[]): Match[] {
  const distinct = new Map(matches.map((match) => [JSON.stringify(match), match]));
  return [...distinct.values()].sort((a, b) => (a.distance ?? 0) - (b.distance ?? 0));
}
