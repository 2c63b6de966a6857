import {
  ALERT_CLASSES,
  type AlertClass,
  type Answer,
  BANDS,
  CLASS_STAGES,
  type GivenStages,
  RATIONALE_FIELDS,
  recordOf,
  STAGE_LABELS,
} from "@aab/core";
import { isObject, type JsonObject } from "./read-object.ts";

type Lookup = (key: string) => unknown;

/** Makes letter case, and the choice of space, hyphen or underscore, not matter. */
function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_-]+/g, "");
}

// Replies repeat the same few dozen keys and labels.
const folded = new Map<string, string>();
function foldKnown(word: string): string {
  const known = folded.get(word) ?? fold(word);
  if (folded.size < 500 && word.length < 60) folded.set(word, known);
  return known;
}

export function lookupIn(value: unknown): Lookup {
  const values = new Map<string, unknown>();
  if (isObject(value)) for (const key of Object.keys(value)) values.set(foldKnown(key), value[key]);
  return (key) => values.get(foldKnown(key));
}

function oneOf<Label extends string>(labels: readonly Label[], value: unknown): Label | null {
  const given = typeof value === "string" ? foldKnown(value) : null;
  return labels.find((label) => foldKnown(label) === given) ?? null;
}

function numberIn(value: unknown, low = -Number.MAX_VALUE, high = Number.MAX_VALUE): number | null {
  const isNumeral = typeof value === "string" && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(value.trim());
  const number = isNumeral ? Number(value) : value;
  return typeof number === "number" && number >= low && number <= high ? number : null;
}

export function selfScore(value: unknown): number | null {
  const score = numberIn(value, 0, 5);
  return Number.isInteger(score) ? score : null;
}

function rationaleText(value: unknown): string | null {
  if (typeof value === "string") return value;
  return Array.isArray(value) && value.every((item) => typeof item === "string") ? value.join("\n") : null;
}

function readStages(partC: Lookup): GivenStages {
  const stage1 = oneOf(STAGE_LABELS.stage1, partC("stage1"));
  // An empty Part C must not earn the N/A stages of bogus alerts.
  const absent = stage1 === null ? null : "N/A";
  return {
    stage1,
    stage2: oneOf(STAGE_LABELS.stage2, partC("stage2") ?? absent),
    stage3: oneOf(STAGE_LABELS.stage3, partC("stage3") ?? absent),
  };
}

/** The first stage that decides gives the class, whatever follows it. */
function classOf({ stage1, stage2, stage3 }: GivenStages): AlertClass | null {
  if (stage1 !== "real_object") return stage1 && "bogus";
  if (stage2 === "solar_system") return "asteroid";
  if (stage2 !== "astrophysical" || stage3 === "N/A") return null;
  return ALERT_CLASSES.find((name) => CLASS_STAGES[name].stage3 === stage3) ?? null;
}

/** Reads each value on its own, so that a bad one voids no other. */
export function readAnswer(object: JsonObject): Answer {
  const parts = lookupIn(object);
  const partA = lookupIn(parts("Part A"));
  const partB = lookupIn(parts("Part B"));
  const partC = lookupIn(parts("Part C"));
  const stages = readStages(partC);
  return {
    partA: {
      filter_band: oneOf(BANDS, partA("filter_band")),
      subtraction_sign: oneOf(["positive", "negative"], partA("subtraction_sign")),
      magpsf: numberIn(partA("magpsf")),
      sigmapsf: numberIn(partA("sigmapsf")),
      ndethist: numberIn(partA("ndethist")),
      ncovhist: numberIn(partA("ncovhist")),
    },
    rationale: recordOf(RATIONALE_FIELDS, (field) => rationaleText(partB(field))),
    selfScores: recordOf(RATIONALE_FIELDS, (field) => selfScore(partB(`self_score_${field}`))),
    stages,
    predicted: classOf(stages),
    pCorrect: numberIn(partC("P_correct"), 0, 1),
  };
}

export function contradicts({ predicted, stages }: Answer): boolean {
  if (predicted === null) return false;
  const row = CLASS_STAGES[predicted];
  return stages.stage2 !== row.stage2 || stages.stage3 !== row.stage3;
}
