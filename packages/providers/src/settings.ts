// The terms in which a vendor says what its models take. An unknown model is sent what was asked, and its server decides.
import { REASONING_LEVELS, type Reasoning } from "@aab/core";

export const THINKING_CAP = 20_000;
export const ANSWER_CAP = 2_048;
export const PAPER_TEMPERATURE = 0.2;

/** Models that take a number of thinking tokens, and no level, get these. */
export const THINKING_BUDGETS: Partial<Record<Reasoning, number>> = { minimal: 512, low: 1024, medium: 8192 };

export const levelsBut = (levels: readonly Reasoning[]): Reasoning[] =>
  REASONING_LEVELS.filter((level) => !levels.includes(level));

/** The version of a name without one, such as `gemini-flash-latest`. */
export const NEWEST = 9900;
export const VERSION = String.raw`(?<major>\d)(?:[-.](?<minor>\d{1,2}))?(?!\d)`;

export interface Traits {
  lacks?: readonly Reasoning[] | undefined;
  /** False where a temperature is ignored or rejected. A gateway may drop it without a word. */
  takesTemperature?(reasoning: Reasoning | null): boolean;
  takesBudget?: boolean;
  /** Behind Chat Completions it takes an effort, and would reject a chat template's switch or pass over it. */
  takesEffort?: boolean;
  /** Its chat template has a switch, and passes over a level. */
  hasOnlySwitch?: boolean;
  isOpenAiReasoner?: boolean;
}

export interface Maker {
  maker: string;
  /** Of names in lower case, with the groups `line`, `major` and `minor`. */
  patterns: readonly RegExp[];
  traits(line: string, version: number): Traits;
}

/** What a model's name says of it. */
export interface Family extends Traits {
  maker: string;
  /** Such as `haiku` or `flash-lite`. */
  line: string;
  /** 4.5 is 405, so that 5.10 comes after 5.9. */
  version: number;
}
