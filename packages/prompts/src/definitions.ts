import type { Variant } from "@aab/core";
import { type Survey, ZTF } from "@aab/surveys";
import { aboutEvidenceForGraders } from "./evidence/context.ts";
import { promptText } from "./prompter.ts";

// People's definitions are read out of the models' system message, so the two cannot drift apart.

/** A paragraph, or a list. */
export type Passage = string | { ordered: boolean; items: string[] };

/** What the standard system message says of the task, less how to lay out a reply. */
export interface Briefing {
  classes: Passage[];
  image: Passage[];
  fields: Passage[];
  /** What each grade of a rationale means, from 0 up to 5. */
  grades: string[];
}

const LIST_MARKER = /^(?:-|\d+\.) /;

/** One section of a system message, with its heading. */
export function sectionUnder(heading: string, system: string): string {
  const section = system.split(/^# /m).find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`The system message has no section "${heading}" to take definitions from.`);
  return `# ${section.trim()}`;
}

export function passagesUnder(heading: string, system: string): Passage[] {
  return sectionUnder(heading, system)
    .slice(`# ${heading}`.length)
    .trim()
    .split(/\n{2,}/)
    .map((text) =>
      LIST_MARKER.test(text)
        ? {
            ordered: !text.startsWith("-"),
            items: text.split("\n").map((line) => line.replace(LIST_MARKER, "")),
          }
        : text,
    );
}

export const itemsOf = (passage: Passage) => (typeof passage === "string" ? [] : passage.items);

/** The definitions that models get, word for word. */
export function briefing(survey: Survey = ZTF): Briefing {
  const { system } = promptText({ survey });
  return {
    classes: passagesUnder("Task", system),
    image: passagesUnder("The image", system),
    fields: passagesUnder("The metadata fields", system),
    grades: passagesUnder("Your answer", system)
      .flatMap(itemsOf)
      .flatMap((line) => /^\d: (.+)\.$/.exec(line)?.[1] ?? [])
      .reverse(),
  };
}

/** What a run's model was told of its evidence. */
export function evidenceBriefing(variant: Variant): Passage[] {
  return aboutEvidenceForGraders(variant).flatMap((text) => passagesUnder("Further evidence", text));
}

/** What models are told of each field, worded to be read on its own. */
export function fieldDefinitions({ fields }: Survey = ZTF): Record<string, string> {
  const asOneSentence = (text: string) =>
    text.replace(/\. (\S)/g, (_, first: string) => `; ${first.toLowerCase()}`).replace(/^the /, "The ");
  return Object.fromEntries(
    fields.map(({ name, definition, alone }) => [name, asOneSentence(alone ?? definition)]),
  );
}
