import { levelsBut, type Traits, VERSION } from "../../settings.ts";
import type { Vendor } from "../../vendor.ts";

const REASONER: Traits = {
  isOpenAiReasoner: true,
  takesEffort: true,
  takesTemperature: (reasoning) => reasoning === "none",
};

function gpt(line: string, version: number): Traits {
  if (version < 500) return { lacks: levelsBut(["none"]) };
  if (line === "chat" && version === 500) return { ...REASONER, takesTemperature: () => true };
  // From 5.1 to 5.4, reasoning is off unless it is asked for.
  const isOffAtFirst = version > 500 && version < 505;
  return isOffAtFirst ? { ...REASONER, takesTemperature: (level) => (level ?? "none") === "none" } : REASONER;
}

export const openai: Vendor = {
  name: "openai",
  title: "OpenAI",
  keys: ["OPENAI_API_KEY"],
  url: "https://api.openai.com/v1",
  urlVariable: "OPENAI_BASE_URL",
  pricedAs: "openai",
  makes: [
    { maker: "gpt", patterns: [new RegExp(`gpt-${VERSION}-?(?<line>[a-z]*)`)], traits: gpt },
    { maker: "o-series", patterns: [/(?:^|\/)o(?<major>\d)(?:-|$)/], traits: () => REASONER },
  ],
  adapter: () => import("./adapter.ts"),
  batches: () => import("./batches.ts"),
};
