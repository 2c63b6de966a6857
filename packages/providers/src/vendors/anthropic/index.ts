import type { Reasoning } from "@aab/core";
import { THINKING_CAP, type Traits, VERSION } from "../../settings.ts";
import type { Vendor } from "../../vendor.ts";
import { claudeBudget } from "./budget.ts";

const ALWAYS_THINKS_FROM: Record<string, number> = { fable: 0, mythos: 0, opus: 505, sonnet: 506 };

function claude(line: string, version: number): Traits {
  const takesBudget = version < 406;
  const tooDeep: Reasoning[] = takesBudget ? ["xhigh", "max"] : version < 407 ? ["xhigh"] : [];
  return {
    lacks: version >= (ALWAYS_THINKS_FROM[line] ?? Infinity) ? ["none", "minimal"] : ["minimal", ...tooDeep],
    takesTemperature: (reasoning) => version < 407 && (reasoning ?? "none") === "none",
    takesBudget,
    takesEffort: true,
  };
}

const NAMES = [
  new RegExp(`claude-(?<line>opus|sonnet|haiku|fable|mythos)(?:-${VERSION})?`),
  new RegExp(`claude-${VERSION}-(?<line>opus|sonnet|haiku)`),
];

export const anthropic: Vendor = {
  name: "anthropic",
  title: "Anthropic",
  keys: ["ANTHROPIC_API_KEY"],
  url: "https://api.anthropic.com",
  urlVariable: "ANTHROPIC_BASE_URL",
  pricedAs: "anthropic",
  makes: [{ maker: "claude", patterns: NAMES, traits: claude }],
  temperature: "refused",
  lacks: ["minimal"],
  check({ model, standsFor = model.id, family, decoding }) {
    const [{ reasoning, maxTokens }, budget] = [decoding, claudeBudget(decoding)];
    if (family?.takesBudget && (reasoning ?? "none") !== "none" && budget >= (maxTokens ?? THINKING_CAP))
      throw new Error(
        `${standsFor} would think for up to ${budget} tokens, which a cap of ${maxTokens} does not hold. Raise the cap.`,
      );
  },
  adapter: () => import("./adapter.ts"),
  batches: () => import("./batches.ts"),
};
