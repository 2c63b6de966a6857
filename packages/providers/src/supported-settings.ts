// What each family takes, from the vendors' docs. A model that is not known here is sent what was asked, and its server decides.
import { type ModelSettings, REASONING_LEVELS, type Reasoning } from "@aab/core";
import { ANSWER_CAP, THINKING_CAP } from "./catalogue.ts";
import { type Family, familyOf, NEWEST } from "./family.ts";

/** Models that take a number of thinking tokens, and no level, get these. */
export const THINKING_BUDGETS: Partial<Record<Reasoning, number>> = { minimal: 512, low: 1024, medium: 8192 };
const LEAST_CLAUDE_BUDGET = 1024;

export function takesThinkingBudget(family: Family | null): boolean {
  return family?.maker === "claude"
    ? family.version < 406
    : family?.maker === "gemini" && family.version < 300;
}

/** At `on` and `high`, all of the cap but room for the answer. */
export function claudeBudget({ decoding: { reasoning, maxTokens } }: ModelSettings): number {
  const spare = Math.max(LEAST_CLAUDE_BUDGET, (maxTokens ?? THINKING_CAP) - ANSWER_CAP);
  return (reasoning && THINKING_BUDGETS[reasoning]) ?? spare;
}

export function isOpenAiReasoner(family: Family | null): boolean {
  return family?.maker === "o-series" || (family?.maker === "gpt" && family.version >= 500);
}

/** False where the vendor ignores a temperature or rejects it. A gateway may drop it without a word. */
export function takesTemperature(family: Family | null, reasoning: Reasoning | null): boolean {
  if (!family) return true;
  const { maker, line, version } = family;
  if (maker === "gemini") return version < 305 || (line === "pro" && version === NEWEST);
  if (maker === "claude") return version < 407 && (reasoning ?? "none") === "none";
  if (!isOpenAiReasoner(family) || (line === "chat" && version === 500)) return true;
  return reasoning === "none" || (reasoning === null && maker === "gpt" && version > 500 && version < 505);
}

function claudeLacks(family: Family): Reasoning[] {
  const { line, version } = family;
  const alwaysThinks =
    line === "fable" ||
    line === "mythos" ||
    (line === "opus" && version >= 505) ||
    (line === "sonnet" && version >= 506);
  if (alwaysThinks) return ["none", "minimal"];
  return takesThinkingBudget(family)
    ? ["minimal", "xhigh", "max"]
    : version < 407
      ? ["minimal", "xhigh"]
      : ["minimal"];
}

function geminiLacks(family: Family): Reasoning[] {
  const { line, version } = family;
  if (takesThinkingBudget(family)) return line === "pro" ? ["none", "xhigh", "max"] : ["xhigh", "max"];
  return line === "pro" || version >= 307 ? ["none", "minimal", "max"] : ["none", "max"];
}

function levelsLacked(settings: ModelSettings): Reasoning[] {
  const { model, decoding } = settings;
  const family = familyOf(settings);
  if (family?.maker === "claude") return claudeLacks(family);
  if (family?.maker === "gpt" && !isOpenAiReasoner(family))
    return REASONING_LEVELS.filter((level) => level !== "none");
  if (family?.maker === "gemini") return geminiLacks(family);
  if (model.api === "anthropic") return ["minimal"];
  if (model.api === "google") return ["max"];
  // Their chat templates have a switch, and pass over a level.
  const hasOnlySwitch =
    (family?.maker === "qwen" && family.version < 308) || (family?.maker === "kimi" && family.version < 300);
  return hasOnlySwitch && decoding.server !== "openrouter" && decoding.server !== "tinker"
    ? REASONING_LEVELS.filter((level) => level !== "none" && level !== "on")
    : [];
}

/** Refuses a setting that the model is known to reject or ignore, so that no run records one that was not applied. */
export function checkSettings(settings: ModelSettings): void {
  const { model, decoding, standsFor = model.id } = settings;
  const { reasoning, temperature, maxTokens } = decoding;
  if (model.provider !== null || model.api === "baseline") return;
  const [family, lacked] = [familyOf(settings), levelsLacked(settings)];
  if (reasoning !== null && lacked.includes(reasoning)) {
    const levels = REASONING_LEVELS.filter((level) => !lacked.includes(level));
    throw new Error(
      `${standsFor} ${reasoning === "none" ? "cannot stop thinking" : `has no reasoning level "${reasoning}"`}. Set its reasoning to one of: ${levels.join(", ")}.`,
    );
  }
  if (temperature !== null && !takesTemperature(family, reasoning)) {
    throw new Error(
      `${standsFor} rejects or ignores a temperature${takesTemperature(family, "none") ? ' unless its reasoning is "none"' : ""}. Leave the temperature out.`,
    );
  }
  const hasBudget =
    model.api === "anthropic" && takesThinkingBudget(family) && (reasoning ?? "none") !== "none";
  if (hasBudget && claudeBudget(settings) >= (maxTokens ?? THINKING_CAP)) {
    throw new Error(
      `${standsFor} would think for up to ${claudeBudget(settings)} tokens, which a cap of ${maxTokens} does not hold. Raise the cap.`,
    );
  }
}
