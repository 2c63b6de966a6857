import { briefing, type Passage } from "@aab/prompts";
import { briefingLead, briefingSections } from "../briefing-sections.ts";
import type { Selection } from "./selection.ts";

export function markdown(passage: Passage): string {
  if (typeof passage === "string") return passage;
  return passage.items.map((item, index) => `${passage.ordered ? `${index + 1}.` : "-"} ${item}`).join("\n");
}

/** The page's definitions as Markdown, for a Zooniverse task's help text. */
export function instructionsFor({ mode, survey }: Pick<Selection, "mode" | "survey">): string {
  const told = briefing(survey);
  const sections = briefingSections(told);
  if (mode === "grade")
    sections.push([
      "The grades",
      [{ ordered: false, items: told.grades.map((meaning, grade) => `${grade}: ${meaning}.`) }],
    ]);
  const blocks = sections.flatMap(([heading, passages]) => [`## ${heading}`, ...passages.map(markdown)]);
  return `${[briefingLead(mode), ...blocks].join("\n\n")}\n`;
}
