import type { ModelSettings } from "@aab/core";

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
