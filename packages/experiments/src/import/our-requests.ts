import { messageOf, parseJson, validate } from "@aab/core";
import type { Dataset } from "@aab/datasets/folder";
import type { Study } from "../run/study.ts";
import type { Matched } from "./match.ts";
import { askedSchema, hashOfMessages, messagesFor, studyAsking } from "./messages.ts";

/**
 * The study whose requests a log shows, or else why there is none. The export's note only says which to try:
 * each request is written again from the dataset, and must match to the byte.
 */
export async function studyBehind(
  answers: readonly Matched[],
  datasets: { dataset: Dataset; shotsFrom?: Dataset | undefined },
): Promise<Study | string> {
  const answered = answers.filter(({ reply }) => reply);
  const hashes = new Map<string, string>();
  try {
    const where = "The export's note";
    const study = studyAsking(
      validate(askedSchema, parseJson(answered[0]?.sent?.note ?? "{}", where), where),
      datasets,
    );
    for (const { alert, sent, where } of answered) {
      if (!sent) return `${where} does not show its request.`;
      if ("problem" in sent.request) return `${where} ${sent.request.problem}.`;
      if (!hashes.has(alert.id)) hashes.set(alert.id, hashOfMessages(await messagesFor(study, alert.id)));
      if (hashes.get(alert.id) !== sent.request.hash) return `${where} has other text or images than ours.`;
    }
    return study;
  } catch (error) {
    // Paid replies are worth keeping, whoever's prompt it was.
    return messageOf(error);
  }
}
