// What Rubin's own flags and errors say of a detection.
import { field, type Host, type Mark, quoted, type Signed } from "./signs.ts";

/** Space junk, a cosmic ray, a satellite, a source planted as a test, or a centre with no usable pixels. */
const NO_SOURCE = [
  "glint_trail",
  "pixelFlags_crCenter",
  "pixelFlags_streakCenter",
  "pixelFlags_injectedCenter",
  "pixelFlags_injected_templateCenter",
  "pixelFlags_saturatedCenter",
  "pixelFlags_nodataCenter",
  "pixelFlags_offimage",
  "psfFlux_flag_noGoodPixels",
];

/** Real sources have these too. `shape_flag` is left out, since it says nothing of the flux or the position. */
const DOUBTFUL = [
  "isDipole",
  "centroid_flag",
  "psfFlux_flag",
  "pixelFlags",
  "pixelFlags_bad",
  "pixelFlags_cr",
  "pixelFlags_edge",
  "pixelFlags_injected",
  "pixelFlags_injected_template",
  "pixelFlags_interpolatedCenter",
  "pixelFlags_nodata",
  "pixelFlags_saturated",
  "pixelFlags_streak",
  "pixelFlags_suspectCenter",
];

const [CHANGE, TEMPLATE, TEMPLATE_ERROR] = [
  field("psfFlux"),
  field("templateFlux"),
  field("templateFluxErr"),
];

/** In σ. The template's error leaves out that of its sky, so blank sky under real asteroids is often 5σ from zero. */
const [NOISE, SURE] = [3, 10];
const HOLE = -5;
/** A hole that is a smaller share of the change does no harm to its measurement. */
const HARMLESS_HOLE = 0.01;

/** `faint` is too much for noise, and too little to be sure of a source. `low` is the same below zero. */
export type TemplateLight = "hole" | "low" | "noise" | "faint" | "source";

/** What the template holds at the detection's position. Null if its flux or its error is unknown. */
export function templateLight(flux: number, error: number): TemplateLight | null {
  const sigmas = flux / error;
  if (!(error > 0) || Number.isNaN(sigmas)) return null;
  if (Math.abs(sigmas) <= NOISE) return "noise";
  if (sigmas < 0) return sigmas <= HOLE ? "hole" : "low";
  return sigmas >= SURE ? "source" : "faint";
}

const lightUnder = (alert: Signed) => templateLight(TEMPLATE.of(alert), TEMPLATE_ERROR.of(alert));
const setAmong = (flags: string[], { fields }: Signed) => flags.filter((name) => fields[name] === true);

export const artifact: Mark = (alert) => setAmong(NO_SOURCE, alert).join(", ") || false;

export const blemish: Mark = (alert) => {
  const found = setAmong(DOUBTFUL, alert);
  if (lightUnder(alert) === "hole" && -TEMPLATE.of(alert) >= HARMLESS_HOLE * Math.abs(CHANGE.of(alert)))
    found.push(`a hole in the template (${quoted(alert, TEMPLATE, TEMPLATE_ERROR)})`);
  return found.join(", ") || false;
};

export function host(alert: Signed): Host | null {
  const light = lightUnder(alert);
  if (light === "source") return { kind: "source", offset: null };
  return light === "noise" || light === "low" ? { kind: "none" } : null;
}
