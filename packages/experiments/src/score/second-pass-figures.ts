import type { Answer } from "@aab/core";
import { type PassRecord, refersToPrior, type SecondPass, secondPass } from "@aab/metrics";
import { parseReply } from "@aab/parser";
import { readAnswers, selfScoresOf } from "../stored/replies.ts";
import type { LoadedRun } from "./loaded-run.ts";

const mentionsPrior = (answer: Answer | null) =>
  answer && refersToPrior(Object.values(answer.rationale).join("\n"));

/** The paper's Tables 16 and 17 for a second pass or a control. Its plan holds the first answers, so it needs no other folder. */
export function secondPassFigures(run: LoadedRun): SecondPass | null {
  if (run.info.variant.pass === "first") return null;
  const mentions = new Map<string, boolean | null>();
  readAnswers(run, ({ id }, { answer }) => mentions.set(id, mentionsPrior(answer)));

  const firsts = run.plan.flatMap(({ id, label, first }): PassRecord[] => {
    const answer = first && parseReply({ text: first.answer }).answer;
    if (!first || !answer) return [];
    const usage = first.outputTokens === null ? null : { outputTokens: first.outputTokens };
    return [
      {
        id,
        label,
        predicted: answer.predicted,
        stages: answer.stages,
        selfScores: selfScoresOf(answer),
        usage,
        refersToPrior: mentionsPrior(answer),
      },
    ];
  });
  return secondPass(
    firsts,
    run.records.map((record) => ({ ...record, refersToPrior: mentions.get(record.id) })),
  );
}
