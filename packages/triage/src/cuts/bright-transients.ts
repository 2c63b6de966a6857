// The Bright Transient Survey's own cuts, after the port of its filter in AMPEL.
import { fluxOfMagnitude, type Glance, type Neighbour, quoted, type Reading, short } from "@aab/surveys";
import { cut } from "./cut.ts";

const near = (alert: Glance, { distance, magnitude }: Neighbour, ...limits: [number, number][]) =>
  limits.some(([within, brighter]) => distance.of(alert) < within && magnitude.of(alert) < brighter);

/** The fluxes of the detections that are brighter than the reference, the alert's own included. */
function brightenings(alert: Glance): number[] {
  const { lightCurve } = alert.open().details;
  return lightCurve.flatMap((point) => (point.kind === "detection" && point.flux > 0 ? point.flux : []));
}

/** With room for the rounding of a magnitude. */
const isAtPeak = (alert: Glance, magnitude: Reading) =>
  brightenings(alert).every((flux) => flux <= 1.0001 * fluxOfMagnitude(magnitude.of(alert)));

export const BRIGHT_TRANSIENT_CUTS = {
  "bogus-on-gaia-source": cut({
    limits: {},
    rule: () => "rb under 0.35 within 1″ of a Gaia source brighter than 17, or under 0.45 with 1.5″ and 15.5",
    testFor: ({ forestScore, gaia }) =>
      forestScore &&
      gaia &&
      ((alert) =>
        ((forestScore.of(alert) < 0.35 && near(alert, gaia, [1, 17])) ||
          (forestScore.of(alert) < 0.45 && near(alert, gaia, [1.5, 15.5]))) &&
        quoted(alert, forestScore, gaia.distance, gaia.magnitude)),
  }),
  "red-star": cut({
    limits: {},
    rule: () => "a Pan-STARRS1 source within 1″, with a star score over 0.2 and r − i or r − z over 3",
    testFor({ panStarrs }) {
      if (!panStarrs) return null;
      const [{ starScore, distance, r, i, z }] = panStarrs;
      return (alert) =>
        starScore.of(alert) > 0.2 &&
        distance.of(alert) < 1 &&
        [i, z].some((redder) => r.of(alert) - redder.of(alert) > 3) &&
        quoted(alert, starScore, distance, r);
    },
  }),
  "bright-star": cut({
    limits: {},
    rule: () => "within 20″ of a Gaia source brighter than 12, or a Pan-STARRS1 star brighter than 14",
    testFor: ({ brightGaia, panStarrs }) =>
      (brightGaia || panStarrs) &&
      ((alert) => {
        if (brightGaia && near(alert, brightGaia, [20, 12]))
          return quoted(alert, brightGaia.distance, brightGaia.magnitude);
        const star = panStarrs?.find(
          ({ starScore, distance, r, i, z }) =>
            starScore.of(alert) > 0.9 &&
            distance.of(alert) < 20 &&
            [r, i, z].some((band) => band.of(alert) < 14),
        );
        return star !== undefined && quoted(alert, star.distance, star.starScore);
      }),
  }),
  "old-faint-gaia-source": cut({
    limits: {},
    rule: () => "within 0.35″ of a Gaia source brighter than 19, over 300 days old and fainter than 18.5",
    testFor: ({ gaia, age, magnitude }) =>
      gaia &&
      age &&
      magnitude &&
      ((alert) =>
        near(alert, gaia, [0.35, 19]) &&
        age.of(alert) > 300 &&
        magnitude.of(alert) > 18.5 &&
        quoted(alert, gaia.distance, gaia.magnitude, magnitude)),
  }),
  "long-variable": cut({
    limits: {},
    rule: () =>
      "over 90 days old, on a reference source and three times brighter than 19, unless now at a peak brighter than 18.5",
    testFor: ({ reference, age, magnitude }) =>
      reference &&
      age &&
      magnitude &&
      ((alert) =>
        age.of(alert) > 90 &&
        near(alert, reference, [0.4, 19.5], [0.8, 17.5], [1.2, 15.5]) &&
        brightenings(alert).filter((flux) => flux > fluxOfMagnitude(19)).length >= 3 &&
        !(magnitude.of(alert) < 18.5 && isAtPeak(alert, magnitude)) &&
        `${quoted(alert, reference.distance, reference.magnitude)}, ${short(age.of(alert))} days old`),
  }),
  "small-change": cut({
    limits: {},
    rule: () => "over 90 days old, not at its peak, and on a reference source that is a magnitude brighter",
    testFor: ({ reference, age, magnitude }) =>
      reference &&
      age &&
      magnitude &&
      ((alert) =>
        age.of(alert) > 90 &&
        near(alert, reference, [0.5, magnitude.of(alert) - 1]) &&
        !isAtPeak(alert, magnitude) &&
        quoted(alert, reference.distance, reference.magnitude, magnitude)),
  }),
};
