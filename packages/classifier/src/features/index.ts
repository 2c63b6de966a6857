import type { SurveyName } from "@aab/core";
import { optionalPart } from "@aab/surveys";
import { RUBIN_TOPICS, rubinAsteroidMatch } from "./rubin.ts";
import type { Sighting } from "./sighting.ts";
import type { Reader, Topic } from "./topic.ts";
import { ZTF_TOPICS, ztfAsteroidMatch } from "./ztf.ts";

export interface Feature {
  name: string;
  read: Reader;
  topic: Topic;
}

const BY_SURVEY = new Map([
  ["ztf", { topics: ZTF_TOPICS, match: ztfAsteroidMatch }],
  ["rubin", { topics: RUBIN_TOPICS, match: rubinAsteroidMatch }],
]);
const partFor = (survey: SurveyName) => optionalPart(BY_SURVEY, survey, "classifier features");

const featuresOf = (survey: SurveyName): Feature[] =>
  partFor(survey).topics.flatMap((topic) =>
    Object.entries(topic.features).map(([name, read]) => ({ name, read, topic })),
  );

export function featureNames(survey: SurveyName, reads: Topic["from"]): string[] {
  return featuresOf(survey).flatMap(({ name, topic }) =>
    reads === "packet" || topic.from === reads ? name : [],
  );
}

export function featuresNamed(survey: SurveyName, names: readonly string[]): Feature[] {
  const features = featuresOf(survey);
  return names.flatMap((wanted) => features.filter(({ name }) => name === wanted));
}

export function valuesOf(features: readonly Feature[], seen: Sighting): Float64Array {
  const values = new Float64Array(features.length);
  for (let at = 0; at < values.length; at++) {
    const value = (features[at] as Feature).read(seen);
    values[at] = Number.isFinite(value) ? value : Number.NaN;
  }
  return values;
}

/** The survey's own match to a known asteroid, as a clause. */
export const asteroidMatch = (survey: SurveyName, seen: Sighting) => partFor(survey).match(seen);
