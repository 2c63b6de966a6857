// Cuts that any programme may want.

import { galacticLatitude } from "@aab/sky/galactic";
import { type Glance, magnitudeOfFlux, NJY_PER_UJY } from "@aab/surveys";
import { type Cut, cut, field, type Limits, quoted, short, size, ztfAge } from "./cut.ts";

/** A cut on one figure that both surveys give. */
function onFigure<Own extends Limits>(
  about: Pick<Cut<Own>, "limits" | "rule">,
  figures: Record<"ztf" | "rubin", (alert: Glance) => number>,
  test: (figure: number, limits: Own) => string | false,
): Cut {
  return cut({
    ...about,
    ztf: (alert, limits) => test(figures.ztf(alert), limits),
    rubin: (alert, limits) => test(figures.rubin(alert), limits),
  });
}

const MAGNITUDE = {
  ztf: (alert: Glance) => size(alert, "magpsf"),
  rubin: (alert: Glance) => magnitudeOfFlux(field(alert, "psfFlux") / NJY_PER_UJY),
};
const AGE = { ztf: ztfAge, rubin: (alert: Glance) => Number(alert.open().metadata.deltajd) };
const latitudeOf = ({ ra = Number.NaN, dec = Number.NaN }: Glance) => galacticLatitude({ ra, dec });
const aged = (age: number) => `first detected ${short(age)} days before`;

export const GENERAL_CUTS = {
  negative: cut({
    limits: {},
    rule: () => "fainter than the reference",
    ztf: ({ fields: { isdiffpos } }) => (isdiffpos === "f" || isdiffpos === "0") && `isdiffpos ${isdiffpos}`,
    rubin: (alert) => field(alert, "psfFlux") < 0 && quoted(alert, "psfFlux"),
  }),
  "real-bogus": cut({
    limits: { drb: 0.5, rb: 0, rbWithoutDrb: 0.3, reliability: 0.5 },
    rule: ({ drb, rb, rbWithoutDrb, reliability }) =>
      [
        drb > 0 && `drb under ${drb}`,
        rb > 0 && `rb under ${rb}`,
        rbWithoutDrb > rb && `rb under ${rbWithoutDrb} with no drb`,
        reliability > 0 && `Rubin's reliability under ${reliability}`,
      ]
        .filter(Boolean)
        .join(", or "),
    ztf(alert, { drb, rb, rbWithoutDrb }) {
      const deep = size(alert, "drb");
      if (deep < drb) return quoted(alert, "drb");
      return size(alert, "rb") < Math.max(rb, Number.isNaN(deep) ? rbWithoutDrb : 0) && quoted(alert, "rb");
    },
    rubin: (alert, { reliability }) =>
      size(alert, "reliability") < reliability && quoted(alert, "reliability"),
  }),
  asteroid: cut({
    limits: { arcsec: 5 },
    rule: ({ arcsec }) => `a known asteroid within ${arcsec}″, or matched to one by Rubin`,
    ztf: (alert, { arcsec }) => size(alert, "ssdistnr") < arcsec && quoted(alert, "ssdistnr"),
    rubin: ({ fields: { ssObjectId } }) => Number(ssObjectId) > 0 && `ssObjectId ${ssObjectId}`,
  }),
  star: cut({
    limits: { starScore: 0.76, arcsec: 1.5 },
    rule: ({ starScore, arcsec }) => `a Pan-STARRS1 star (score over ${starScore}) within ${arcsec}″`,
    ztf: (alert, { starScore, arcsec }) =>
      size(alert, "sgscore1") > starScore &&
      size(alert, "distpsnr1") < arcsec &&
      quoted(alert, "sgscore1", "distpsnr1"),
  }),
  "old-gaia-source": cut({
    limits: { arcsec: 0.35, magnitude: 17, days: 30 },
    rule: ({ arcsec, magnitude, days }) =>
      `within ${arcsec}″ of a Gaia source brighter than ${magnitude}, and over ${days} days old`,
    ztf: (alert, { arcsec, magnitude, days }) =>
      size(alert, "neargaia") < arcsec &&
      size(alert, "maggaia") < magnitude &&
      ztfAge(alert) > days &&
      `${quoted(alert, "neargaia", "maggaia")}, ${aged(ztfAge(alert))}`,
  }),
  faint: onFigure(
    { limits: { magnitude: 20 }, rule: ({ magnitude }) => `fainter than magnitude ${magnitude}` },
    MAGNITUDE,
    (figure, { magnitude }) => figure > magnitude && `magnitude ${short(figure)}`,
  ),
  "galactic-plane": onFigure(
    { limits: { degrees: 7 }, rule: ({ degrees }) => `within ${degrees}° of the Galactic plane` },
    { ztf: latitudeOf, rubin: latitudeOf },
    (figure, { degrees }) => Math.abs(figure) < degrees && `Galactic latitude ${short(figure)}°`,
  ),
  young: onFigure(
    { limits: { days: 0.02 }, rule: ({ days }) => `first detected under ${days} days before` },
    AGE,
    (figure, { days }) => figure < days && aged(figure),
  ),
  old: onFigure(
    { limits: { days: 30 }, rule: ({ days }) => `first detected over ${days} days before` },
    AGE,
    (figure, { days }) => figure > days && aged(figure),
  ),
};
