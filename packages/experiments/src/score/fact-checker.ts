import {
  type Answer,
  EVIDENCE_KINDS,
  isKnownProtocol,
  kindsUsed,
  type Metadata,
  type PartA,
  type PartAField,
  RATIONALE_FIELDS,
  recordOf,
} from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import type { CheckedClaim } from "@aab/metrics";
import { type Claim, checkFacts, type FactSetting, type ShownValues } from "@aab/parser";
import { fieldsSeen } from "@aab/prompts/shown";
import type { Run } from "@aab/runner/folder";
import { formatField, magnitudeOfFlux, NJY_PER_UJY, type Survey, surveyNamed } from "@aab/surveys";
import { factFieldsOf, fluxBehind } from "./fact-fields.ts";

export type ReplyClaims = Record<(typeof RATIONALE_FIELDS)[number], Claim[]>;

/** The numbers that a plan keeps for Part A, by their fields' names. */
function fieldsInPlan(truth: PartA | null, { partA }: Survey): Metadata {
  return Object.fromEntries(
    Object.entries(partA).flatMap(([question, field]) => {
      const value = truth?.[question as PartAField];
      return typeof value === "number" ? [[field, value]] : [];
    }),
  );
}

/** Checks a run's rationales against what it was shown. */
export class FactChecker {
  /** With the dataset gone or edited, only the numbers of Part A are known. */
  readonly against: "dataset" | "part A";
  readonly #survey: Survey;
  readonly #setting: FactSetting;
  readonly #seen: ReadonlySet<string>;
  readonly #fieldsById: ReadonlyMap<string, Metadata>;
  /** A run has few distinct verdicts and many claims, so they share their objects. */
  readonly #verdicts = new Map<string, CheckedClaim>();

  constructor({ info, plan }: Run, found: Dataset | null) {
    const dataset = found?.isIntact() ? found : null;
    const { variant } = info;
    const survey = surveyNamed(info.dataset.survey);
    const known = new Map(dataset?.alerts.map(({ id, metadata }) => [id, metadata]));
    this.against = dataset ? "dataset" : "part A";
    this.#survey = survey;
    this.#seen = new Set(fieldsSeen(variant, survey, info.prompt?.user ?? ""));
    this.#fieldsById = new Map(
      plan.map(({ id, truth }) => [id, known.get(id) ?? fieldsInPlan(truth, survey)]),
    );
    this.#setting = {
      fields: factFieldsOf(survey),
      noMeasurement: survey.noMeasurement,
      // A model that may have seen more is not accused for quoting it.
      evidence: !isKnownProtocol(info) ? EVIDENCE_KINDS : variant.evidence ? kindsUsed(variant.evidence) : [],
      hasExamples: variant.shots !== null,
    };
  }

  claims(id: string, { rationale }: Pick<Answer, "rationale">): ReplyClaims {
    const metadata = this.#fieldsById.get(id) ?? {};
    // Few fields are quoted, so each is printed only when it is asked for.
    const printed = new Map<string, ReturnType<ShownValues>>();
    const shown: ShownValues = (name) => {
      if (!printed.has(name)) printed.set(name, this.#printed(metadata, name));
      return printed.get(name);
    };
    return recordOf(RATIONALE_FIELDS, (part) => checkFacts(rationale[part] ?? "", shown, this.#setting));
  }

  /** The claims without their text, or null for an answer with no rationale. */
  verdicts(id: string, answer: Pick<Answer, "rationale">): CheckedClaim[] | null {
    if (!RATIONALE_FIELDS.some((part) => answer.rationale[part])) return null;
    return Object.values(this.claims(id, answer))
      .flat()
      .map(({ field, verdict }) => {
        const key = `${verdict} ${field}`;
        if (!this.#verdicts.has(key)) this.#verdicts.set(key, { field, verdict });
        return this.#verdicts.get(key) as CheckedClaim;
      });
  }

  #printed(metadata: Metadata, name: string): ReturnType<ShownValues> {
    const field = this.#survey.fields.find((known) => known.name === name);
    if (!field) {
      const flux = this.#printed(metadata, fluxBehind(name));
      return flux && String(magnitudeOfFlux(Number(flux) / NJY_PER_UJY));
    }
    if (!this.#seen.has(name)) return null;
    return name in metadata ? formatField(metadata, field) : undefined;
  }
}
