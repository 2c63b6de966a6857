// What a run says when another model has answered it.
import type { RunInfo } from "./folder/format.ts";

export function otherModelAdvice({ model: { id }, variant }: RunInfo, served: string | null): string {
  // A second pass or a control takes its model from the run that it follows.
  const ifRetired =
    variant.pass === "first"
      ? `measure its successor with \`modelId\` ${served}, in a folder beside this one, which takes them over`
      : "this run cannot be finished, and its successor needs a first pass of its own";
  return `The server answered with the model ${served}, not ${id}, so those replies are set aside. If it is the same model, keep them with \`adopt\`. If ${id} is retired, ${ifRetired}.`;
}

/** One direct reply is cheap to try again. A whole batch is not, so that takes the user's word. */
export function otherModelInBatchAdvice(info: RunInfo, served: string | null): string {
  return `${otherModelAdvice(info, served)} To buy them again, use \`askAgain\` set-aside.`;
}

export function uncollectedAdvice(dir: string): string {
  return `${dir} has paid for some of these alerts in batches that are still open. Repeat its command to collect them, and this run will take them over.`;
}
