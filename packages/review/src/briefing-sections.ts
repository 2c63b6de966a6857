import type { Briefing, Passage } from "@aab/prompts";
import { DONT_KNOW, type PageData } from "./page-data.ts";

export const ABOUT_EVIDENCE = "What the model was told of this evidence";

export function briefingLead(mode: PageData["mode"]): string {
  const lead = "This is what the benchmark's standard prompt tells models, word for word.";
  return mode === "classify"
    ? `${lead} Unlike them, you give no reasons, and may answer "${DONT_KNOW}".`
    : lead;
}

export function briefingSections({ classes, image, fields }: Briefing): [heading: string, Passage[]][] {
  return [
    ["The classes", classes],
    ["The image", image],
    ["The fields", fields],
  ];
}
