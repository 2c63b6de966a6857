import type { ModelSettings } from "@aab/core";
import { MODEL_FAMILIES, wordsOfName } from "./model-families.ts";

/** What a model's name says of it. The vendors document settings by these. */
export interface Family {
  maker: "claude" | "gemini" | "gpt" | "o-series" | "qwen" | "kimi";
  /** Such as `haiku` or `flash-lite`. */
  line: string;
  /** 4.5 is 405, so that 5.10 comes after 5.9. A name without one, such as `gemini-flash-latest`, counts as the newest. */
  version: number;
}

export const NEWEST = 9900;

const NUMBER = String.raw`(?<major>\d)(?:[-.](?<minor>\d{1,2}))?(?!\d)`;
const NAMES: [Family["maker"], RegExp][] = [
  ["claude", new RegExp(`claude-(?<line>opus|sonnet|haiku|fable|mythos)(?:-${NUMBER})?`)],
  ["claude", new RegExp(`claude-${NUMBER}-(?<line>opus|sonnet|haiku)`)],
  ["gemini", new RegExp(`gemini-${NUMBER}-?(?<line>flash-lite|[a-z]*)`)],
  ["gemini", /gemini-(?<line>flash-lite|flash|pro)-latest/],
  ["gpt", new RegExp(`gpt-${NUMBER}-?(?<line>[a-z]*)`)],
  ["o-series", /(?:^|\/)o(?<major>\d)(?:-|$)/],
  ["qwen", /qwen(?<major>\d)(?:\.(?<minor>\d))?/],
  ["kimi", /kimi-k(?<major>\d)(?:[.p](?<minor>\d))?/],
];

export function familyOf({
  model,
  standsFor = "",
}: Pick<ModelSettings, "model" | "standsFor">): Family | null {
  for (const name of [model.id, standsFor]) {
    for (const [maker, pattern] of NAMES) {
      const found = pattern.exec(name.toLowerCase())?.groups;
      if (!found) continue;
      const { line = "", major, minor = "0" } = found;
      return { maker, line, version: major ? 100 * Number(major) + Number(minor) : NEWEST };
    }
  }
  return null;
}

/** A model, with any other names that are known for it, such as those that its server gave. */
export type Named = Pick<ModelSettings, "model" | "standsFor"> & {
  alsoCalled?: readonly string[];
  /** Null is the vendor's own address. */
  host?: string | null | undefined;
};

const linesIn = (name: string): string[] => {
  const words = [...wordsOfName(name), ...(/(?:^|[./_-])o\d(?:-|$)/i.test(name) ? ["openai"] : [])];
  return MODEL_FAMILIES.flatMap((family) =>
    family.some((word) => words.includes(word)) ? family.join() : [],
  );
};

/** Marks that two models share only if they are related. */
function kinshipOf({ model, standsFor, alsoCalled = [], host }: Named): string[] {
  const names = [model.id, ...(standsFor ? [standsFor] : []), ...alsoCalled];
  // A gateway's prefix may name only the API that it speaks, as in openai/qwen3, so the last part comes first.
  const own = names.map((name) => name.slice(name.lastIndexOf("/") + 1).toLowerCase());
  const lines = own.flatMap(linesIn);
  const isAtVendor = host === null && model.provider === null;
  return [
    ...(lines.length > 0 ? lines : [...names, ...(isAtVendor ? [model.api] : [])].flatMap(linesIn)),
    ...own.map((name) => name.replace(/[:@].*/, "")),
    // Of a line that we do not know, the word before its version or size, as in SmolVLM2-500M.
    ...own.flatMap((name) => /^[a-z]{3,}(?=-?\d)/.exec(name)?.[0] ?? []),
  ];
}

/** Whether two models are the same, or of one maker's line, by their names. Models tend to favour their own kind's text. */
export function isSameFamily(first: Named, second: Named): boolean {
  const marks = kinshipOf(first);
  return kinshipOf(second).some((mark) => marks.includes(mark));
}
