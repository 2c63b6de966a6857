// What a reply's text shows at a glance. It loads no reader of JSON.
import type { Reply } from "@aab/core";

/** The marks that models put around thinking which they leave in their text. */
export const THINKING_OPENS =
  /<(?:think|thinking|thought|reasoning)(?:\s+\w+=[^<>\n]{0,80})?>|\[THINK\]|◁think▷/gi;
export const THINKING_CLOSES = /<\/(?:think|thinking|thought|reasoning)>|\[\/THINK\]|◁\/think▷/gi;

/** Where the last thinking in a text ends, or -1. */
export function endOfThinking(text: string): number {
  let end = -1;
  for (const { index, 0: mark } of text.matchAll(THINKING_CLOSES)) end = index + mark.length;
  return end;
}

/** Whether a finished reply is anything but the one object that a schema allows. Some servers add a code fence. */
export function breaksSchema({ text, reasoning, finish }: Reply): boolean {
  const whole = text.trim() || (reasoning ?? "");
  const isObject = (said: string) => /^(```\w*\s*)?\{/.test(said) && /\}\s*(```)?$/.test(said.slice(-200));
  return (
    finish === "complete" && ![whole, whole.slice(endOfThinking(whole))].some((said) => isObject(said.trim()))
  );
}
