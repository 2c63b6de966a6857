// What the adapters share to carry a conversation with tools.
import { type PromptPart, parseJson, type ToolResult } from "@aab/core";

/** A result's words. Only Anthropic has a flag for an error, so for the others the words say it. */
export function textOf({ parts }: ToolResult): string {
  return parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n\n");
}

export function imagesOf({ parts }: ToolResult): Extract<PromptPart, { type: "image" }>[] {
  return parts.filter((part) => part.type === "image");
}

/** For APIs that take no image in a result: each result's images, after a line that says whose they are. */
export function imagesAfter(results: readonly ToolResult[]): PromptPart[] {
  return results.flatMap((result, at) =>
    imagesOf(result).length === 0
      ? []
      : [
          { type: "text", text: `The image from call ${at + 1}, to ${result.call.name}:` } as const,
          ...imagesOf(result),
        ],
  );
}

/** Arguments arrive as an object from some servers, and as its JSON from others. */
export function argumentsText(given: unknown): string {
  return typeof given === "string" ? given : JSON.stringify(given ?? {});
}

export function isJsonObject(text: string): boolean {
  try {
    return parseJson(text, "")?.constructor === Object;
  } catch {
    return false;
  }
}

/** The blocks that an adapter kept in `Reply.turn`. They go back as they came, since signatures cover them. */
export function blocksOf<Block>(turn: unknown): Block[] {
  return Array.isArray(turn) ? turn : [];
}
