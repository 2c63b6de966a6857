import type { Reasoning } from "@aab/core";
import { NEWEST, PAPER_TEMPERATURE, type Traits, VERSION } from "../../settings.ts";
import type { Vendor } from "../../vendor.ts";

function gemini(line: string, version: number): Traits {
  const [isPro, takesBudget] = [line === "pro", version < 300];
  const ofBudget: Reasoning[] = isPro ? ["none", "xhigh"] : ["xhigh"];
  const ofLevel: Reasoning[] = isPro || version >= 307 ? ["none", "minimal"] : ["none"];
  return {
    lacks: [...(takesBudget ? ofBudget : ofLevel), "max"],
    takesTemperature: () => version < 305 || (isPro && version === NEWEST),
    takesBudget,
    takesEffort: true,
  };
}

const NAMES = [
  new RegExp(`gemini-${VERSION}-?(?<line>flash-lite|[a-z]*)`),
  /gemini-(?<line>flash-lite|flash|pro)-latest/,
];

export const google: Vendor = {
  name: "google",
  title: "Google",
  keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  allowsLogin: true,
  url: "https://generativelanguage.googleapis.com",
  urlVariable: "GOOGLE_GEMINI_BASE_URL",
  pricedAs: "google",
  makes: [{ maker: "gemini", patterns: NAMES, traits: gemini }],
  temperature: PAPER_TEMPERATURE,
  lacks: ["max"],
  adapter: () => import("./adapter.ts"),
  batches: () => import("./batches.ts"),
};
