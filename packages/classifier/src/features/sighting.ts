import type { Stamp, Triplet } from "@aab/imaging";
import {
  type Detection,
  detectionsIn,
  type LightCurveFeatures,
  lightCurveFeatures,
} from "@aab/surveys/light-curve";
import type { StageAlert } from "../stage.ts";

export type Measure<Measures> = (panels: Triplet<Stamp>) => Measures;

const numberOf = (value: unknown) =>
  typeof value === "number" && Number.isFinite(value) ? value : Number.NaN;

/** One alert, measured only as far as it is read. An unknown number is NaN. */
export class Sighting {
  readonly alert: StageAlert;
  readonly #panels: Triplet<Stamp> | null;
  readonly #measured: Map<Measure<unknown>, unknown>;
  #curve: LightCurveFeatures | null | undefined;

  constructor(
    alert: StageAlert,
    panels: Triplet<Stamp> | null,
    measured = new Map<Measure<unknown>, unknown>(),
  ) {
    this.alert = alert;
    this.#panels = panels;
    this.#measured = measured;
  }

  /** A field that the prompt shows. */
  shown(name: string): number {
    return numberOf(this.alert.metadata[name]);
  }

  /** Any field of the packet. */
  field(name: string): number {
    return numberOf(this.alert.details?.fields[name]);
  }

  pixels<Measures>(measure: Measure<Measures>): Measures | null {
    if (!this.#panels) return null;
    if (!this.#measured.has(measure)) this.#measured.set(measure, measure(this.#panels));
    return this.#measured.get(measure) as Measures;
  }

  /** Null where the packet has lost its history. Forced photometry is left out, since only newer packets have it. */
  get curve(): LightCurveFeatures | null {
    if (this.#curve === undefined) {
      const lightCurve = this.alert.details?.lightCurve.filter(({ kind }) => kind !== "forced") ?? [];
      const hasHistory = lightCurve.length > 1 || (lightCurve.length === 1 && this.shown("ndethist") <= 1);
      this.#curve = hasHistory ? lightCurveFeatures({ lightCurve, alertMjd: this.alert.mjd ?? 0 }) : null;
    }
    return this.#curve;
  }

  /** The detections in the light curve, oldest first. */
  get detections(): Detection[] {
    return detectionsIn(this.alert.details?.lightCurve ?? []);
  }

  /** Another alert with the same pixels. */
  of(alert: StageAlert): Sighting {
    return new Sighting(alert, this.#panels, this.#measured);
  }
}
