import { counted } from "@aab/core";
import type { JudgeScore } from "@aab/experiments/score";
import { dollars } from "./cells.ts";
import { aboutAdopted, describeAlerts, labelsOf, SCHEMA_STOPS_THINKING, SIMULATED } from "./run-summary.ts";
import type { Scoped } from "./scope.ts";

/** A judge's figures, with its author's page if it has one. */
export type JudgeSummary = JudgeScore & Scoped & { author: { href?: string } };

export const unreadableIn = ({ outcomes }: JudgeSummary): number =>
  outcomes.invalid + outcomes.unparsable + outcomes.truncated + outcomes.refused;

/** The judge's name, with a word on anything that its grades must be read with. */
export function markedJudge({ name, ownFamily, outcomes }: JudgeSummary): string {
  const marks = [
    ownFamily && "author's own family",
    outcomes.pending > 0 && `unfinished: ${outcomes.pending} pending`,
  ].filter(Boolean);
  return marks.length > 0 ? `${name} (${marks.join("; ")})` : name;
}

/** Which alerts a judge's figures are over, and their labels. */
export function judgeScopeOf({ author }: JudgeSummary): string {
  return `On ${describeAlerts({ ...author, unlabelled: 0 })}. ${labelsOf(author)}`.trim();
}

function caveatsOf(judge: JudgeSummary): string[] {
  const { name, author, flags, spending, outcomes, unasked, outdated } = judge;
  const both = `${name}, judging ${author.name},`;
  const replies = (count: number) => counted(count, "reply", "replies");
  const again = Object.values(flags.askedAgain).reduce((total, count) => total + count, 0);
  return [
    judge.withoutImage && `${name} saw no image, so it could not check what authors said of one.`,
    outcomes.pending > 0 &&
      `${both} is unfinished: ${outcomes.pending} pending. Figures are over the grades so far.`,
    unasked > 0 &&
      `${name} was not asked about ${unasked} of the ${counted(judge.rationales, "rationale")} of ${author.name}.`,
    outdated > 0 &&
      `${both} has ${replies(outdated)} about texts that have since been replaced. They are left out.`,
    author.pending > 0 && `${author.name} is unfinished: ${author.pending} pending.`,
    !author.isModel && `${author.name} is no language model, and its texts and self-scores are formulas.`,
    again > 0 && `${both} was asked again for ${replies(again)}.`,
    flags.contextCut > 0 &&
      `The server's context length cut ${replies(flags.contextCut)} of ${name}. Raise it, and judge into a new folder.`,
    flags.blank > 0 &&
      `The server sent ${name} ${counted(flags.blank, "empty reply", "empty replies")}. Ask for them with \`askAgain\` empty.`,
    flags.unconstrained > 0 &&
      `The server did not hold ${replies(flags.unconstrained)} of ${name} to the schema.`,
    flags.unwantedReasoning > 0 &&
      `${name} shows reasoning in ${replies(flags.unwantedReasoning)}, though it was switched off. Check \`server\`.`,
    flags.missingReasoning > 0 &&
      `${name} shows reasoning in no reply, though it was asked for. ${SCHEMA_STOPS_THINKING}`,
    flags.disagreeing > 0 &&
      `${both} gave two sets of grades in ${replies(flags.disagreeing)}. The last counts.`,
    aboutAdopted(name, flags.adopted),
    spending.maybeUsd > 0 &&
      `${both} may have been billed up to ${dollars(spending.maybeUsd)} more than is known.`,
    author.dataset.simulated && SIMULATED,
  ].filter((caveat) => caveat !== false);
}

/** What must be said wherever these judges' figures show. What the tables give row by row is said once. */
export function judgeCaveats(judges: readonly JudgeSummary[]): string[] {
  const unreadable = judges.reduce((total, judge) => total + unreadableIn(judge), 0);
  const flagged = new Set(
    judges.flatMap(({ author, attempts }) =>
      attempts.map(({ id, repeat }) => JSON.stringify([author.name, id, repeat])),
    ),
  );
  const shared = [
    judges.some(({ ownFamily }) => ownFamily) &&
      "A judge that is marked as of the author's own family may favour its text.",
    flagged.size > 0 &&
      `${counted(flagged.size, "rationale")} may have tried to instruct the judge. The figures include any such, unless they say otherwise.`,
    unreadable > 0 &&
      `No grades could be read in ${counted(unreadable, "reply", "replies")} from a judge. That counts as no grade, and not as 0.`,
  ].filter((caveat) => caveat !== false);
  return [...new Set([...shared, ...judges.flatMap(caveatsOf)])];
}
