// A grader who saw less than the model would call true facts invented, and one who saw more would judge with hindsight.
import { type PromptPart, STANDARD_VARIANT, someOf } from "@aab/core";
import { drawn, evidenceBriefing, type Shown } from "@aab/prompts";
import { fieldsSeen, isIdSeen, shownIn } from "@aab/prompts/shown";
import type { Survey } from "@aab/surveys";
import type { FurtherEvidence } from "../page-data.ts";
import type { FirstAnswers } from "../runs.ts";

export interface GradedRun extends FirstAnswers {
  /** Needed for a run with evidence. `conversationsOf` in @aab/experiments gives it. */
  conversationOf?(
    id: string,
  ): { context: Shown[]; lookedUp(): Map<string, Shown[]>; isWhole: boolean } | null;
}

const MAY_HAVE_SEEN_MORE =
  "This model may have seen more, such as a light curve. Do not take a statement for invented because you cannot check it";

/** Which parts of an alert are shown. */
export interface View {
  image: boolean;
  oid: boolean;
  fields: string[];
}

/** What a run was shown of every alert. With no run, what the standard prompt shows. */
export function viewOf(survey: Survey, run?: FirstAnswers): View {
  const [variant, user] = [run?.variant ?? STANDARD_VARIANT, run?.user ?? ""];
  return {
    image: shownIn(variant, survey).image,
    oid: isIdSeen(variant, survey, user),
    fields: fieldsSeen(variant, survey, user),
  };
}

/** The light curve, catalogue matches and close-ups that a run had for an alert, drawn as it got them. */
export async function evidenceOf(
  run: GradedRun,
  id: string,
): Promise<FurtherEvidence<PromptPart> | undefined> {
  const { name, variant } = run;
  if (run.mayHaveSeenMore) return { about: [], sections: [{ heading: MAY_HAVE_SEEN_MORE, parts: [] }] };
  if (!variant.evidence) return undefined;
  const conversation = run.conversationOf?.(id);
  if (!conversation?.isWhole)
    throw new Error(
      `The dataset no longer has the evidence that ${name} was shown, so graders would not see what it saw. Name a copy from before the change with \`dataset\`, or run it again.`,
    );
  const lookUps = [...conversation.lookedUp()].map(([call, parts]) => ({
    heading: `The model asked for ${call.replace(/ \{\}$/, "")}`,
    parts,
  }));
  const sections = [
    ...(conversation.context.length > 0
      ? [{ heading: "The model was also given", parts: conversation.context }]
      : []),
    ...lookUps,
    ...(variant.evidence.turns && lookUps.length === 0
      ? [{ heading: "The model looked nothing up", parts: [] }]
      : []),
  ];
  return {
    about: evidenceBriefing(variant),
    sections: await Promise.all(
      sections.map(async ({ heading, parts }) => ({ heading, parts: await drawn(parts) })),
    ),
  };
}

export function checkNoLeaks(runs: readonly FirstAnswers[]): void {
  for (const { name, variant } of runs)
    if (variant.evidence?.allow.length)
      throw new Error(
        `${name} was shown evidence that gives the label away (${variant.evidence.allow.join(", ")}), and its graders would see it too. Leave that run out, or add \`showLabels\` if they may know the true class.`,
      );
}

/** Says so if what is shown beside a rationale tells which run wrote it. */
export function unlikeWarnings(survey: Survey, runs: readonly FirstAnswers[]): string[] {
  const kinds = Map.groupBy(runs, (run) => {
    const { context, turns, horizon, allow } = run.variant.evidence ?? {};
    return JSON.stringify([
      viewOf(survey, run),
      context,
      turns !== undefined,
      horizon,
      allow,
      Boolean(run.mayHaveSeenMore),
    ]);
  });
  if (kinds.size < 2) return [];
  const names = [...kinds.values()].map((alike) => someOf(alike.map(({ name }) => name)));
  return [
    `These runs were shown different things: ${names.join("; ")}. A grader can tell them apart by that, and may remember what one saw while grading another. To prevent it, export each kind for different graders.`,
  ];
}

export const unknownWarnings = (runs: readonly FirstAnswers[]): string[] =>
  runs.flatMap(({ name, mayHaveSeenMore }) =>
    mayHaveSeenMore
      ? `What ${name} was shown is not known. Graders get the montage and the fields, and are told so.`
      : [],
  );
