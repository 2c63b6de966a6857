// The Bright Transient Survey's own cuts, after the port of its filter in AMPEL. They read fields that only ZTF has.
import { fluxOfMagnitude, type Glance } from "@aab/surveys";
import { cut, quoted, short, size, ztfAge } from "./cut.ts";

const near = (alert: Glance, distance: string, magnitude: string, ...limits: [number, number][]) =>
  limits.some(([within, brighter]) => size(alert, distance) < within && size(alert, magnitude) < brighter);

/** The fluxes of the detections that are brighter than the reference, the alert's own included. */
function brightenings(alert: Glance): number[] {
  const { lightCurve } = alert.open().details;
  return lightCurve.flatMap((point) => (point.kind === "detection" && point.flux > 0 ? point.flux : []));
}

/** With room for the rounding of a magnitude. */
const isAtPeak = (alert: Glance) =>
  brightenings(alert).every((flux) => flux <= 1.0001 * fluxOfMagnitude(size(alert, "magpsf")));

export const BRIGHT_TRANSIENT_CUTS = {
  "bogus-on-gaia-source": cut({
    limits: {},
    rule: () => "rb under 0.35 within 1″ of a Gaia source brighter than 17, or under 0.45 with 1.5″ and 15.5",
    ztf: (alert) =>
      ((size(alert, "rb") < 0.35 && near(alert, "neargaia", "maggaia", [1, 17])) ||
        (size(alert, "rb") < 0.45 && near(alert, "neargaia", "maggaia", [1.5, 15.5]))) &&
      quoted(alert, "rb", "neargaia", "maggaia"),
  }),
  "red-star": cut({
    limits: {},
    rule: () => "a Pan-STARRS1 source within 1″, with a star score over 0.2 and r − i or r − z over 3",
    ztf: (alert) =>
      size(alert, "sgscore1") > 0.2 &&
      size(alert, "distpsnr1") < 1 &&
      ["simag1", "szmag1"].some((redder) => size(alert, "srmag1") - size(alert, redder) > 3) &&
      quoted(alert, "sgscore1", "distpsnr1", "srmag1"),
  }),
  "bright-star": cut({
    limits: {},
    rule: () => "within 20″ of a Gaia source brighter than 12, or a Pan-STARRS1 star brighter than 14",
    ztf(alert) {
      if (near(alert, "neargaiabright", "maggaiabright", [20, 12]))
        return quoted(alert, "neargaiabright", "maggaiabright");
      const rank = [1, 2, 3].find(
        (rank) =>
          size(alert, `sgscore${rank}`) > 0.9 &&
          ["r", "i", "z"].some((band) => near(alert, `distpsnr${rank}`, `s${band}mag${rank}`, [20, 14])),
      );
      return rank !== undefined && quoted(alert, `distpsnr${rank}`, `sgscore${rank}`);
    },
  }),
  "old-faint-gaia-source": cut({
    limits: {},
    rule: () => "within 0.35″ of a Gaia source brighter than 19, over 300 days old and fainter than 18.5",
    ztf: (alert) =>
      near(alert, "neargaia", "maggaia", [0.35, 19]) &&
      ztfAge(alert) > 300 &&
      size(alert, "magpsf") > 18.5 &&
      quoted(alert, "neargaia", "maggaia", "magpsf"),
  }),
  "long-variable": cut({
    limits: {},
    rule: () =>
      "over 90 days old, on a reference source and three times brighter than 19, unless now at a peak brighter than 18.5",
    ztf: (alert) =>
      ztfAge(alert) > 90 &&
      near(alert, "distnr", "magnr", [0.4, 19.5], [0.8, 17.5], [1.2, 15.5]) &&
      brightenings(alert).filter((flux) => flux > fluxOfMagnitude(19)).length >= 3 &&
      !(size(alert, "magpsf") < 18.5 && isAtPeak(alert)) &&
      `${quoted(alert, "distnr", "magnr")}, ${short(ztfAge(alert))} days old`,
  }),
  "small-change": cut({
    limits: {},
    rule: () => "over 90 days old, not at its peak, and on a reference source that is a magnitude brighter",
    ztf: (alert) =>
      ztfAge(alert) > 90 &&
      near(alert, "distnr", "magnr", [0.5, size(alert, "magpsf") - 1]) &&
      !isAtPeak(alert) &&
      quoted(alert, "distnr", "magnr", "magpsf"),
  }),
};
