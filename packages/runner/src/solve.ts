import type { Prompt, Reply } from "@aab/core";
import type { Asking } from "./asking.ts";
import type { Call, Task } from "./folder/format.ts";
import type { AskOptions } from "./options.ts";

/**
 * Runs a task's study over its stored steps, and gives each new one to `fetch`. Where that has no reply, the
 * study is left waiting for good, since an error could be caught and taken for the model's. True if it ended.
 */
export function solveTask(
  { writer, options }: Asking,
  task: Task,
  fetch: (call: Call, prompt: Prompt) => Promise<Reply | null>,
): Promise<boolean> {
  return new Promise((resolve, reject) => {
    let steps = 0;
    const ask = (prompt: Prompt) =>
      new Promise<Reply>((answer) => {
        const step = steps++;
        if (step > 0 && !writer.info.manySteps)
          return reject(
            new Error("A study that asks more than once must say `manySteps` in its description."),
          );
        const call = step === 0 ? task : { ...task, step };
        const stored = writer.log.replyTo(call);
        if (stored) answer(stored);
        else fetch(call, prompt).then((reply) => (reply ? answer(reply) : resolve(false)), reject);
      });
    options.solve(task, ask).then(() => resolve(true), reject);
  });
}

/** What a study would ask first. Nothing is sent. */
export function firstPromptOf(solve: AskOptions["solve"], task: Task): Promise<Prompt> {
  return new Promise((resolve, reject) => {
    solve(task, (prompt) => new Promise(() => resolve(prompt))).then(
      () => reject(new Error("The study asks nothing.")),
      reject,
    );
  });
}
