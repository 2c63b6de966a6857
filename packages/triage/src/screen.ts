import { type FirstStage, firstStageFor, percentagesOf, surveyOfClassifier } from "@aab/classifier";
import {
  ALERT_CLASSES,
  type AlertClass,
  CLASS_PHRASES,
  identifierSchema,
  recordOf,
  type SurveyName,
  validate,
} from "@aab/core";
import { mapTriplet, panelsOf } from "@aab/imaging";
import { type Glance, type Survey, surveyNamed, surveyNames, titlesOf } from "@aab/surveys";
import { cutsOf, programmeOf, type TriageConfig } from "./cuts/config.ts";
import type { Test } from "./cuts/cut.ts";
import type { Kept } from "./folder/candidates.ts";
import type { Decision } from "./folder/format.ts";
import type { Screening } from "./folder/screening.ts";

export interface Screened {
  decision: Decision;
  /** Only for an alert that is likely enough to be listed. */
  kept?: Kept;
}

/** The years 2000 and 2100. A date far outside them would outlast every true alert of its object. */
const [FIRST_MJD, LAST_MJD] = [51544, 88069];

/** From here up, a probability would round to 100%. Rounding never claims certainty. */
export const NEARLY_CERTAIN = 0.9995;
export const chance = (probability: number) =>
  probability >= NEARLY_CERTAIN && probability < 1
    ? "over 99.9%"
    : `${Number((100 * probability).toFixed(1))}%`;

/** What one survey's alerts go through. */
interface Lane {
  survey: Survey;
  tests: { name: string; test: Test }[];
  stage: FirstStage;
  /** The fields of the user's own cuts that none of its alerts has had so far. */
  unseenFields: Set<string>;
}

/** The cuts and the first stage, which decide on each alert alone. */
export class Screen {
  readonly screening: Screening;
  readonly #lanes = new Map<SurveyName, Lane>();
  readonly #newLane: (name: SurveyName) => Lane;

  constructor(
    config: TriageConfig,
    { classifier, simulated }: { classifier?: string | undefined; simulated: boolean },
  ) {
    const programme = programmeOf(config);
    const { target, minProbability, classMix } = programme;
    const own = classifier === undefined ? undefined : surveyOfClassifier(classifier);
    const cuts = cutsOf(programme);
    const stages = recordOf(surveyNames(), (survey) =>
      firstStageFor(survey, { classMix, ...(survey === own && { classifier }) }),
    );
    this.#newLane = (name) => {
      const survey = surveyNamed(name);
      const tests = cuts.flatMap(({ name, testFor }) => {
        const test = testFor(survey);
        return test ? { name, test } : [];
      });
      return {
        survey,
        tests,
        stage: stages[name] as FirstStage,
        unseenFields: new Set(programme.fieldCuts.map(({ field }) => field)),
      };
    };
    this.screening = {
      settings: {
        config: { ...config, ...(classMix && { classMix: percentagesOf(classMix) }) },
        ...(own && { classifier: stages[own]?.weightsId }),
      },
      cuts: cuts.map(({ name, rule }) => ({ name, rule })),
      target,
      minProbability,
      firstStage: Object.fromEntries(
        Object.values(stages).map(({ survey, id, description }) => [survey, { id, description }]),
      ),
      simulated,
    };
  }

  /** It throws for an alert that is damaged. The error's message is a clause, for the caller to name the packet. */
  decide(glance: Glance): Screened {
    const { survey, oid, candid, ra, dec, mjd } = glance;
    validate(identifierSchema, oid, "its object ID is not usable");
    if (ra === undefined || dec === undefined) throw new Error("it has no position on the sky");
    if (!(mjd >= FIRST_MJD && mjd < LAST_MJD))
      throw new Error(`its date, MJD ${mjd}, is not in this century`);
    const lane = this.#lanes.get(survey) ?? this.#newLane(survey);
    this.#lanes.set(survey, lane);
    const { stage, tests, unseenFields } = lane;
    for (const name of unseenFields) if (typeof glance.fields[name] === "number") unseenFields.delete(name);
    const trainedOn = stage.wasTrainedOn(oid) || undefined;
    for (const { name, test } of tests) {
      const found = test(glance);
      if (!found) continue;
      const reason = `${name}: ${found}`;
      return { decision: { candid, oid, stage: "cut", reason, survey, ra, dec, mjd, trainedOn, cut: name } };
    }

    const alert = glance.open();
    const { metadata, details, stamps } = alert;
    const { target, minProbability } = this.screening;
    const panels = panelsOf(stamps, stamps, lane.survey.layout);
    const scored = stage.classify({ metadata, details, mjd }, panels);
    // Rounded as stored, so that a list is the same from memory and from disk.
    const probabilities = recordOf(
      ALERT_CLASSES,
      (name) => Math.round(1e8 * scored.probabilities[name]) / 1e8,
    );
    const isCandidate = probabilities[target] >= minProbability;
    // The first stage unpacks only the stamps that it needs, and a page or a model needs all three.
    if (isCandidate) mapTriplet((name) => panels[name]);
    const { magpsf } = lane.survey.partATruth(metadata);
    const decision: Decision = {
      candid,
      oid,
      stage: "scored",
      reason: isCandidate ? "a candidate, not yet ranked" : this.#whyUnlikely(probabilities),
      survey,
      ra,
      dec,
      mjd,
      trainedOn,
      magnitude: Number(magpsf) > 0 ? magpsf : null,
      probabilities,
    };
    return isCandidate ? { decision, kept: { ...alert, reasons: scored.reasons(target) } } : { decision };
  }

  /** A sentence on each of the user's own cuts whose field some survey's alerts have not had. */
  fieldNotices(): string[] {
    const lanes = [...this.#lanes.values()];
    return [...new Set(lanes.flatMap(({ unseenFields }) => [...unseenFields]))].map((name) => {
      const lacking = lanes.flatMap(({ survey, unseenFields }) => (unseenFields.has(name) ? survey : []));
      const has = `so far has a number called ${JSON.stringify(name)}, so that cut`;
      return lacking.length === lanes.length
        ? `No alert ${has} does nothing. Check its spelling.`
        : `No ${titlesOf(lacking, "or")} alert ${has} passes them all.`;
    });
  }

  #whyUnlikely(probabilities: Record<AlertClass, number>): string {
    const { target, minProbability } = this.screening;
    const likeliest = ALERT_CLASSES.reduce((a, b) => (probabilities[b] > probabilities[a] ? b : a));
    const rival =
      likeliest === target ? "" : `, and ${chance(probabilities[likeliest])} ${CLASS_PHRASES[likeliest]}`;
    return `unlikely: the first stage makes it ${chance(probabilities[target])} ${CLASS_PHRASES[target]}${rival}; a candidate needs ${chance(minProbability)}`;
  }
}
