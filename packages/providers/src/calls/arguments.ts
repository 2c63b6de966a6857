import { parseJson } from "@aab/core";

/** Arguments arrive as an object from some servers, and as its JSON from others. */
export function argumentsText(given: unknown): string {
  return typeof given === "string" ? given : JSON.stringify(given ?? {});
}

export function jsonIn(text: string): unknown {
  try {
    return parseJson(text, "");
  } catch {
    return undefined;
  }
}

/** An error's body. Gemini's OpenAI-compatible route wraps it in a list. */
export const errorBodyIn = (text: string) => Object([jsonIn(text)].flat()[0]);

export function jsonObjectIn(text: string): object | undefined {
  const value = jsonIn(text);
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
}
