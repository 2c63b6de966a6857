// Cuts that any programme may want.

import { galacticLatitude } from "@aab/sky/galactic";
import {
  canExplain,
  type Glance,
  quoted,
  type Reading,
  type Signs,
  SURVEYS,
  short,
  surveyNamed,
  titlesOf,
} from "@aab/surveys";
import { historyOf, onsetOf } from "../curve/onset.ts";
import { Exposures, limitsIn, sightingsIn } from "../curve/points.ts";
import { cut, type Test } from "./cut.ts";

const those = (sign: keyof Signs) =>
  titlesOf(
    SURVEYS.filter(({ signs }) => signs[sign]),
    "or",
  );

/** Null if none of them applies. */
function either(...tests: (Test | null)[]): Test | null {
  return tests.reduce((first, next) =>
    first && next ? (alert) => first(alert) || next(alert) : first || next,
  );
}

/** No score or distance is under 0, so that limit tests nothing. */
const under = (reading: Reading | null, limit: number): Test | null =>
  reading && limit > 0 ? (alert) => reading.of(alert) < limit && quoted(alert, reading) : null;

const aged = (alert: Glance, age: Reading) => `first detected ${short(age.of(alert))} days before`;

/** By the alert's own history. One that cannot show when its event began is as old as its first detection. */
function daysSinceOnset(glance: Glance, age: Reading): number {
  const alert = glance.open();
  const curve = new Exposures().add(alert.details.lightCurve).curve;
  const [sightings, history] = [sightingsIn(curve), historyOf(alert, glance.mjd, surveyNamed(alert.survey))];
  const onset = sightings.length > 0 ? onsetOf(sightings, limitsIn(curve), history) : null;
  return onset && !onset.isLatestPossible ? glance.mjd - onset.mjd : age.of(glance);
}

export const GENERAL_CUTS = {
  negative: cut({ limits: {}, rule: () => "fainter than the reference", testFor: ({ faded }) => faded }),
  "real-bogus": cut({
    limits: { drb: 0.5, rb: 0, rbWithoutDrb: 0.3, reliability: 0.5 },
    rule: ({ drb, rb, rbWithoutDrb, reliability }) =>
      [
        drb > 0 && `drb under ${drb}`,
        rb > 0 && `rb under ${rb}`,
        rbWithoutDrb > rb && `rb under ${rbWithoutDrb} with no drb`,
        reliability > 0 && `${those("reliability")}'s reliability under ${reliability}`,
        `flagged as an artifact by ${those("artifact")}`,
      ]
        .filter(Boolean)
        .join(", or "),
    testFor({ deepScore, forestScore, reliability, artifact }, limits) {
      const inItsPlace = under(forestScore, limits.rbWithoutDrb);
      return either(
        under(deepScore, limits.drb),
        under(forestScore, limits.rb),
        inItsPlace && ((alert) => (!deepScore || Number.isNaN(deepScore.of(alert))) && inItsPlace(alert)),
        under(reliability, limits.reliability),
        artifact,
      );
    },
  }),
  asteroid: cut({
    limits: { arcsec: 5 },
    rule: ({ arcsec }) =>
      `a known asteroid within ${arcsec}″ that is bright enough, or matched to one by ${those("asteroidMatch")}`,
    testFor({ asteroid, asteroidMatch, magnitude }, { arcsec }) {
      const near = under(asteroid?.distance ?? null, arcsec);
      const explains = (alert: Glance) =>
        canExplain(Number(asteroid?.magnitude.of(alert)), Number(magnitude?.of(alert)));
      return either(near && ((alert) => explains(alert) && near(alert)), asteroidMatch);
    },
  }),
  star: cut({
    limits: { starScore: 0.76, arcsec: 1.5 },
    rule: ({ starScore, arcsec }) => `a Pan-STARRS1 star (score over ${starScore}) within ${arcsec}″`,
    testFor({ panStarrs }, limits) {
      if (!panStarrs) return null;
      const [{ starScore, distance }] = panStarrs;
      return (alert) =>
        starScore.of(alert) > limits.starScore &&
        distance.of(alert) < limits.arcsec &&
        quoted(alert, starScore, distance);
    },
  }),
  "old-gaia-source": cut({
    limits: { arcsec: 0.35, magnitude: 17, days: 30 },
    rule: ({ arcsec, magnitude, days }) =>
      `within ${arcsec}″ of a Gaia source brighter than ${magnitude}, and over ${days} days old`,
    testFor: ({ gaia, age }, { arcsec, magnitude, days }) =>
      gaia &&
      age &&
      ((alert) =>
        gaia.distance.of(alert) < arcsec &&
        gaia.magnitude.of(alert) < magnitude &&
        age.of(alert) > days &&
        `${quoted(alert, gaia.distance, gaia.magnitude)}, ${aged(alert, age)}`),
  }),
  faint: cut({
    limits: { magnitude: 20 },
    rule: ({ magnitude }) => `fainter than magnitude ${magnitude}`,
    testFor: ({ magnitude }, limits) =>
      magnitude &&
      ((alert) => magnitude.of(alert) > limits.magnitude && `magnitude ${short(magnitude.of(alert))}`),
  }),
  "galactic-plane": cut({
    limits: { degrees: 7 },
    rule: ({ degrees }) => `within ${degrees}° of the Galactic plane`,
    testFor:
      (_, { degrees }) =>
      ({ ra = Number.NaN, dec = Number.NaN }) => {
        const latitude = galacticLatitude({ ra, dec });
        return Math.abs(latitude) < degrees && `Galactic latitude ${short(latitude)}°`;
      },
  }),
  young: cut({
    limits: { days: 0.02 },
    rule: ({ days }) => `first detected under ${days} days before`,
    testFor: ({ age }, { days }) => age && ((alert) => age.of(alert) < days && aged(alert, age)),
  }),
  old: cut({
    limits: { days: 30 },
    rule: ({ days }) => `began over ${days} days before`,
    testFor: ({ age }, { days }) =>
      age &&
      ((alert) => {
        const since = age.of(alert) > days ? daysSinceOnset(alert, age) : 0;
        return since > days && `began ${short(since)} days before`;
      }),
  }),
};
