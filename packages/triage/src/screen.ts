import {
  type FirstStage,
  firstStageFor,
  isByRules,
  likeliest,
  percentagesOf,
  surveyOfClassifier,
} from "@aab/classifier";
import {
  ALERT_CLASSES,
  type AlertClass,
  CLASS_PHRASES,
  identifierSchema,
  recordOf,
  type SurveyName,
  validate,
} from "@aab/core";
import { panelsOf } from "@aab/imaging";
import { type Glance, type Survey, surveyNamed, surveyNames, titlesOf } from "@aab/surveys";
import { cutsOf, programmeOf, type TriageConfig } from "./cuts/config.ts";
import type { Test } from "./cuts/cut.ts";
import { isOfObjects } from "./cuts/fields.ts";
import { GENERAL_CUTS } from "./cuts/general.ts";
import type { Decision } from "./folder/format.ts";
import { packKept } from "./folder/kept.ts";
import type { Screening } from "./folder/screening.ts";

export interface Screened {
  decision: Decision;
  /** The alert as it is stored. Only for one that could be listed, or is watched. */
  kept?: Uint8Array;
}

/** All that it takes to make the same screen on another thread. */
type ScreenSettings = [config: TriageConfig, { classifier?: string | undefined; simulated: boolean }];

/** The years 2000 and 2100. A date far outside them would outlast every true alert of its object. */
const [FIRST_MJD, LAST_MJD] = [51544, 88069];

/** From here up, a probability would round to 100%. Rounding never claims certainty. */
export const NEARLY_CERTAIN = 0.9995;
export const chance = (probability: number) =>
  probability >= NEARLY_CERTAIN && probability < 1
    ? "over 99.9%"
    : `${Number((100 * probability).toFixed(1))}%`;

/** A first or second detection is kept if it is this likely to be a supernova or an asteroid. */
const DOUBTFUL = { detections: 2, probability: 0.5 };

/** What one survey's alerts go through. */
interface Lane {
  survey: Survey;
  tests: { name: string; test: Test }[];
  stage: FirstStage;
  /** The fields of the user's own cuts that none of its alerts has had so far. */
  unseenFields: Set<string>;
}

function firstCut(tests: Lane["tests"], glance: Glance) {
  for (const { name, test } of tests) {
    const found = test(glance);
    if (!found) continue;
    // A bad subtraction is often negative, and must not pass for an object that has faded.
    const isBogus = name === "negative" && tests.some((one) => one.name === "real-bogus" && one.test(glance));
    return { stage: "cut", reason: `${name}: ${found}`, cut: name, ...(isBogus && { isBogus }) } as const;
  }
  return undefined;
}

/** The cuts and the first stage, which decide on each alert alone. */
export class Screen {
  readonly settings: ScreenSettings;
  readonly screening: Screening;
  readonly #lanes = new Map<SurveyName, Lane>();
  readonly #newLane: (name: SurveyName) => Lane;

  constructor(...settings: ScreenSettings) {
    const [config, { classifier, simulated }] = settings;
    this.settings = settings;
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
        unseenFields: new Set(programme.fieldCuts.flatMap((cut) => (isOfObjects(cut) ? [] : cut.field))),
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

  /**
   * The decision on an alert that is cut, which needs only the glance. It throws for one that is damaged, as `score` does.
   * The error's message is a clause, for the caller to name the packet.
   */
  cut(glance: Glance): Decision | undefined {
    const { oid, ra, dec, mjd } = glance;
    validate(identifierSchema, oid, "its object ID is not usable");
    if (ra === undefined || dec === undefined) throw new Error("it has no position on the sky");
    if (!(mjd >= FIRST_MJD && mjd < LAST_MJD))
      throw new Error(`its date, MJD ${mjd}, is not in this century`);
    const { tests, unseenFields } = this.#laneOf(glance);
    for (const name of unseenFields)
      if (glance.fields[name] !== undefined && glance.fields[name] !== null) unseenFields.delete(name);
    const cut = firstCut(tests, glance);
    return cut && { ...this.#named(glance), ...cut };
  }

  #laneOf({ survey }: Glance): Lane {
    const lane = this.#lanes.get(survey) ?? this.#newLane(survey);
    this.#lanes.set(survey, lane);
    return lane;
  }

  #named(glance: Glance) {
    const { survey, oid, candid, ra, dec, mjd } = glance;
    const trainedOn = this.#laneOf(glance).stage.wasTrainedOn(oid) || undefined;
    return { candid, oid, survey, ra: Number(ra), dec: Number(dec), mjd, trainedOn };
  }

  /** For an alert that `cut` has passed, or that is watched. A watched alert is kept whatever is decided. */
  score(glance: Glance, isWatched: boolean): Screened {
    const [lane, { mjd }] = [this.#laneOf(glance), glance];
    const { stage, tests } = lane;
    const cut = isWatched ? firstCut(tests, glance) : undefined;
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
    const isDoubtful = !cut && !isCandidate && this.#mayBeYoung(glance, lane.survey, probabilities);
    const isKept = isCandidate || isDoubtful || isWatched;
    // The first stage unpacks only the stamps that it needs, and a page or a model needs all three.
    if (isKept) panels.checkAll();
    const { magpsf } = lane.survey.partATruth(metadata);
    const reason =
      isCandidate || isDoubtful ? "a candidate, not yet ranked" : this.#whyUnlikely(probabilities, stage);
    const decision: Decision = {
      ...this.#named(glance),
      magnitude: Number(magpsf) > 0 ? magpsf : null,
      probabilities,
      ...(cut ?? { stage: "scored", reason, ...(isDoubtful && { isDoubtful }) }),
    };
    if (!isKept) return { decision };
    return { decision, kept: packKept({ ...alert, reasons: scored.reasons(target) }, decision) };
  }

  /** A supernova's first detections look like an asteroid's, and only a known asteroid settles it. */
  #mayBeYoung(glance: Glance, survey: Survey, { SN, asteroid }: Record<AlertClass, number>): boolean {
    const { target, minProbability } = this.screening;
    if (target !== "SN" || SN + asteroid < Math.max(DOUBTFUL.probability, minProbability)) return false;
    const { faded } = survey.signs;
    const { limits, testFor } = GENERAL_CUTS.asteroid;
    const detections = glance.open().details.lightCurve.filter(({ kind }) => kind === "detection");
    return (
      detections.length <= DOUBTFUL.detections && !faded?.(glance) && !testFor(survey.signs, limits)?.(glance)
    );
  }

  /** A sentence on each of the user's own cuts whose field some survey's alerts have not had. */
  fieldNotices(): string[] {
    const lanes = [...this.#lanes.values()];
    return [...new Set(lanes.flatMap(({ unseenFields }) => [...unseenFields]))].map((name) => {
      const lacking = lanes.flatMap(({ survey, unseenFields }) => (unseenFields.has(name) ? survey : []));
      const has = `so far has a field called ${JSON.stringify(name)}, so that cut`;
      return lacking.length === lanes.length
        ? `No alert ${has} does nothing. Check its spelling.`
        : `No ${titlesOf(lacking, "or")} alert ${has} passes them all.`;
    });
  }

  #whyUnlikely(probabilities: Record<AlertClass, number>, { id }: FirstStage): string {
    const { target, minProbability } = this.screening;
    const best = likeliest(probabilities);
    if (isByRules(id) && best !== target) return `unlikely: the rules take it for ${CLASS_PHRASES[best]}`;
    const rival = best === target ? "" : `, and ${chance(probabilities[best])} ${CLASS_PHRASES[best]}`;
    return `unlikely: the first stage makes it ${chance(probabilities[target])} ${CLASS_PHRASES[target]}${rival}; a candidate needs ${chance(minProbability)}`;
  }
}
