// What can be wrong with each kind of record that a public function takes.
import { OUTCOMES, type Outcome, PART_A_FIELDS, STAGE_LABELS, type Stage } from "@aab/core/classes";
import {
  A_CLASS,
  checkEach,
  type Fault,
  firstNotText,
  isAmount,
  isClassOrNull,
  isKeyed,
  type Keyed,
} from "./shape.ts";

const STAGES = Object.keys(STAGE_LABELS) as Stage[];
const USAGE_KEYS = ["usage", "latencyMs", "endedAtMs", "costUsd"];
const AN_AMOUNT = "a number of 0 or more";
const isSelfScore = (value: unknown) => value == null || isAmount(value, 5);

export function classesFault({ label, predicted, outcome }: Keyed): Fault | undefined {
  if (!isClassOrNull(label)) return ["label", A_CLASS];
  // An outcome other than "ok" already says that there is no class.
  const isImplied = predicted === undefined && outcome != null && outcome !== "ok";
  return isImplied || isClassOrNull(predicted) ? undefined : ["predicted", A_CLASS];
}

export function selfScoresFault({ selfScores }: Keyed): Fault | undefined {
  const isRight =
    selfScores == null ||
    (Array.isArray(selfScores) && selfScores.length === 3 && selfScores.every(isSelfScore));
  return isRight ? undefined : ["selfScores", "three numbers from 0 to 5"];
}

function stagesFault({ stages }: Keyed): Fault | undefined {
  if (stages == null) return undefined;
  if (!isKeyed(stages)) return ["stages", `an object with ${STAGES.join(", ")}`];
  for (const stage of STAGES) {
    const labels: readonly unknown[] = STAGE_LABELS[stage];
    if (stages[stage] !== null && !labels.includes(stages[stage]))
      return [`stages.${stage}`, `${labels.join(", ")} or null`];
  }
  return undefined;
}

function partAFault(part: unknown, key: string): Fault | undefined {
  if (!isKeyed(part) || !PART_A_FIELDS.some((field) => part[field] !== undefined))
    return [key, `an object with ${PART_A_FIELDS.join(", ")}`];
  // Named one by one, which is several times faster than a loop over the keys.
  const { filter_band, subtraction_sign, magpsf, sigmapsf, ndethist, ncovhist } = part;
  if (filter_band != null && typeof filter_band !== "string")
    return [`${key}.filter_band`, "a string or null"];
  if (subtraction_sign != null && typeof subtraction_sign !== "string")
    return [`${key}.subtraction_sign`, "a string or null"];
  const at = [magpsf, sigmapsf, ndethist, ncovhist].findIndex(
    (value) => value != null && !Number.isFinite(value),
  );
  return at < 0 ? undefined : [`${key}.${PART_A_FIELDS[at + 2]}`, "a number or null"];
}

/** An object cannot name a cluster, since two equal ones would count as two. */
export function clusterFault({ id, cluster }: Keyed): Fault | undefined {
  if (typeof id === "object" && id !== null) return ["id", "a string"];
  return cluster == null || typeof cluster === "string" ? undefined : ["cluster", "a string"];
}

export function recordFault(record: Keyed): Fault | undefined {
  const { predicted, outcome, pCorrect, partA } = record;
  const fault =
    classesFault(record) ?? selfScoresFault(record) ?? stagesFault(record) ?? clusterFault(record);
  if (fault) return fault;
  if (outcome != null && !OUTCOMES.includes(outcome as Outcome)) return ["outcome", OUTCOMES.join(", ")];
  if (outcome != null && (outcome === "ok") !== (predicted != null))
    return ["outcome", '"ok" exactly when a class is predicted'];
  if (pCorrect != null && !isAmount(pCorrect, 1)) return ["pCorrect", "a number from 0 to 1"];
  if (partA == null) return undefined;
  if (!isKeyed(partA)) return ["partA", "an object with given and truth"];
  return partAFault(partA.given, "partA.given") ?? partAFault(partA.truth, "partA.truth");
}

export function pairedFault(record: Keyed): Fault | undefined {
  return (
    recordFault(record) ?? (typeof record.id === "string" ? undefined : ["id", "a string to pair it by"])
  );
}

export function passFault(record: Keyed): Fault | undefined {
  const { refersToPrior } = record;
  if (refersToPrior != null && typeof refersToPrior !== "boolean")
    return ["refersToPrior", "true, false or null"];
  return pairedFault(record) ?? usageFault(record);
}

function usageFault(record: Keyed): Fault | undefined {
  const { usage, endedAtMs } = record;
  for (const key of ["latencyMs", "costUsd"])
    if (record[key] != null && !isAmount(record[key])) return [key, AN_AMOUNT];
  if (endedAtMs != null && !Number.isFinite(endedAtMs)) return ["endedAtMs", "a number"];
  if (usage == null) return undefined;
  if (!isKeyed(usage)) return ["usage", "an object with outputTokens"];
  if (!isAmount(usage.outputTokens)) return ["usage.outputTokens", AN_AMOUNT];
  for (const key of ["inputTokens", "cachedInputTokens", "reasoningTokens"])
    if (usage[key] != null && !isAmount(usage[key])) return [`usage.${key}`, AN_AMOUNT];
  return undefined;
}

/** Any one record may report nothing, as may records made for `score`. A list with no known key is of something else. */
export function checkUsage(records: readonly object[]): void {
  checkEach(records, "Record", usageFault);
  if (!records.some((record) => "predicted" in record || USAGE_KEYS.some((key) => key in record)))
    checkEach(records, "Record", () => [
      "usage",
      `some record to have one of ${USAGE_KEYS.join(", ")}, if only as null`,
    ]);
}

export function voteFault(vote: Keyed): Fault | undefined {
  const key = ["label", "answer"].find((name) => !isClassOrNull(vote[name]));
  return key ? [key, A_CLASS] : firstNotText(vote, ["rater", "id"]);
}

export function gradeFault(record: Keyed): Fault | undefined {
  const { grade, selfScore, marks = [] } = record;
  if (grade !== null && !isAmount(grade, 5)) return ["grade", "a number from 0 to 5"];
  if (!isSelfScore(selfScore)) return ["selfScore", "a number from 0 to 5"];
  if (!Array.isArray(marks)) return ["marks", "an array"];
  for (const [index, text] of marks.entries()) {
    if (!isKeyed(text) || typeof text.field !== "string") return [`marks.${index}.field`, "a string"];
    const key = ["characters", "correct", "partly", "flawed"].find((name) => !isAmount(text[name]));
    if (key) return [`marks.${index}.${key}`, AN_AMOUNT];
  }
  return firstNotText(record, ["rater", "id", "model"]) ?? clusterFault(record);
}
