// What triage reads of an alert, under names that fit any survey.
import type { Alert, Glance } from "./alert.ts";

/** A glance at a packet will do, and so will an alert that has been stored. */
export type Signed = Pick<Glance, "fields"> & { open(): Pick<Alert, "metadata"> };

/** A number. It is NaN where an alert lacks it, so that no comparison with it can cut that alert. */
export interface Reading {
  /** What a cut's reason calls it. */
  name: string;
  of(alert: Signed): number;
}

/** False, or else the clause that a cut's reason quotes. */
export type Mark = (alert: Signed) => string | false;

/** A known source near the alert. Distances are in arcsec. */
export interface Neighbour {
  distance: Reading;
  magnitude: Reading;
}

export interface PanStarrsSource extends Record<"distance" | "r" | "i" | "z", Reading> {
  /** From 0 for a galaxy to 1 for a star. */
  starScore: Reading;
}

export type Host =
  | { kind: "none" }
  | {
      /** A `source` may be a galaxy or a star. */
      kind: "galaxy" | "star" | "source";
      /** From its centre, in arcsec. Null if only its light is known. */
      offset: number | null;
    };

/** None may be left out: null says that the survey has no such thing, and lists then name the cuts that were not applied. */
export interface Signs {
  /** Fainter than the reference. */
  faded: Mark | null;
  /** Of the change, whatever its sign. */
  magnitude: Reading | null;
  /** Days since the first detection. */
  age: Reading | null;
  /** Real/bogus scores, where 1 is real, for a survey that gives a network's beside a forest's. */
  deepScore: Reading | null;
  forestScore: Reading | null;
  /** The same, for a survey that gives one score. */
  reliability: Reading | null;
  /** The survey's own flags say that this is no source on the sky. */
  artifact: Mark | null;
  /** They cast doubt on its pixels or its measurement. */
  blemish: Mark | null;
  /** The nearest known asteroid, with the magnitude that its orbit predicts. */
  asteroid: Neighbour | null;
  /** The survey has itself matched the alert to a known asteroid. */
  asteroidMatch: Mark | null;
  /** Nearest first. */
  panStarrs: readonly [PanStarrsSource, ...PanStarrsSource[]] | null;
  /** The nearest Gaia source, and the nearest bright one. */
  gaia: Neighbour | null;
  brightGaia: Neighbour | null;
  /** The nearest source in the survey's own reference image. */
  reference: Neighbour | null;
  /** How many catalogued sources lie within 30″. */
  crowding: Reading | null;
  /** What the source sits on or beside. Null where the alert cannot tell. */
  host: ((alert: Signed) => Host | null) | null;
}

/** One of the detection's fields. */
export const field = (name: string, noMeasurement: number | null = null): Reading => ({
  name,
  of({ fields }) {
    const value = fields[name];
    return typeof value === "number" && value !== noMeasurement ? value : Number.NaN;
  },
});

/** A score, a distance or a magnitude, of which any negative value marks a missing one. */
export const size = (name: string): Reading => ({
  name,
  of({ fields }) {
    const value = fields[name];
    return typeof value === "number" && value >= 0 ? value : Number.NaN;
  },
});

export const short = (value: number) => Number(value.toPrecision(4));

/** Such as "sgscore1 0.98, distpsnr1 0.12". */
export function quoted(alert: Signed, ...readings: Reading[]): string {
  return readings.map(({ name, of }) => `${name} ${short(of(alert))}`).join(", ");
}
