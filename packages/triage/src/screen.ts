import { type FirstStage, firstStageFor, percentagesOf, surveyOfClassifier } from "@aab/classifier";
import {
  ALERT_CLASSES,
  type AlertClass,
  CLASS_PHRASES,
  identifierSchema,
  recordOf,
  SURVEY_NAMES,
  type SurveyName,
  validate,
} from "@aab/core";
import { mapTriplet, panelsOf } from "@aab/imaging";
import { type Glance, surveyNamed } from "@aab/surveys";
import { cutsOf, type NamedCut, programmeOf, type TriageConfig } from "./cuts/config.ts";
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

/** Rounding never claims certainty. */
export const chance = (probability: number) =>
  probability >= 0.9995 && probability < 1 ? "over 99.9%" : `${Number((100 * probability).toFixed(1))}%`;

/** The cuts and the first stage, which decide on each alert alone. */
export class Screen {
  readonly screening: Screening;
  /** The fields of the user's own cuts that no alert has had so far. */
  readonly unseenFields: Set<string>;
  readonly #cuts: NamedCut[];
  readonly #stages: Record<SurveyName, FirstStage>;

  constructor(
    config: TriageConfig,
    { classifier, simulated }: { classifier?: string | undefined; simulated: boolean },
  ) {
    const programme = programmeOf(config);
    const { target, minProbability, classMix } = programme;
    const own = classifier === undefined ? undefined : surveyOfClassifier(classifier);
    this.#cuts = cutsOf(programme);
    this.unseenFields = new Set(programme.fieldCuts.map(({ field }) => field));
    this.#stages = recordOf(SURVEY_NAMES, (survey) =>
      firstStageFor(survey, { classMix, ...(survey === own && { classifier }) }),
    );
    this.screening = {
      settings: {
        config: { ...config, ...(classMix && { classMix: percentagesOf(classMix) }) },
        ...(own && { classifier: this.#stages[own].id }),
      },
      cuts: this.#cuts.map(({ name, rule }) => ({ name, rule })),
      target,
      minProbability,
      firstStage: recordOf(SURVEY_NAMES, (survey) => {
        const { id, description } = this.#stages[survey];
        return { id, description };
      }),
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
    for (const name of this.unseenFields)
      if (typeof glance.fields[name] === "number") this.unseenFields.delete(name);
    const stage = this.#stages[survey];
    const trainedOn = stage.wasTrainedOn(oid) || undefined;
    for (const { name, limits, [survey]: test } of this.#cuts) {
      const found = test?.(glance, limits);
      if (!found) continue;
      const reason = `${name}: ${found}`;
      return { decision: { candid, oid, stage: "cut", reason, survey, ra, dec, mjd, trainedOn, cut: name } };
    }

    const alert = glance.open();
    const { metadata, details, stamps } = alert;
    const { target, minProbability } = this.screening;
    const panels = panelsOf(stamps, stamps, surveyNamed(survey).layout);
    const scored = stage.classify({ metadata, details, mjd }, panels);
    // Rounded as stored, so that a list is the same from memory and from disk.
    const probabilities = recordOf(
      ALERT_CLASSES,
      (name) => Math.round(1e8 * scored.probabilities[name]) / 1e8,
    );
    const isCandidate = probabilities[target] >= minProbability;
    // The first stage unpacks only the stamps that it needs, and a page or a model needs all three.
    if (isCandidate) mapTriplet((name) => panels[name]);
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
      magnitude: typeof metadata.magpsf === "number" && metadata.magpsf > 0 ? metadata.magpsf : null,
      probabilities,
    };
    return isCandidate ? { decision, kept: { ...alert, reasons: scored.reasons(target) } } : { decision };
  }

  #whyUnlikely(probabilities: Record<AlertClass, number>): string {
    const { target, minProbability } = this.screening;
    const likeliest = ALERT_CLASSES.reduce((a, b) => (probabilities[b] > probabilities[a] ? b : a));
    const rival =
      likeliest === target ? "" : `, and ${chance(probabilities[likeliest])} ${CLASS_PHRASES[likeliest]}`;
    return `unlikely: the first stage makes it ${chance(probabilities[target])} ${CLASS_PHRASES[target]}${rival}; a candidate needs ${chance(minProbability)}`;
  }
}
