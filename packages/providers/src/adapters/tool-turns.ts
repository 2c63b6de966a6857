// What the adapters share to carry a conversation with tools.
import type { PromptPart, ToolCall, ToolResult, ToolTurn } from "@aab/core";
import { argumentsText } from "../calls/arguments.ts";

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

/** A server may give a call no ID or name, or a number for one. */
export function wordOf(given: unknown): string {
  return typeof given === "string" || typeof given === "number" ? String(given) : "";
}

export function callOf(id: unknown, name: unknown, given: unknown): ToolCall {
  return { id: wordOf(id), name: wordOf(name), arguments: argumentsText(given) };
}

/** A server may refuse to be sent the name that the model made up. */
export function nameToSend({ name }: ToolCall): string {
  return /^[\w-]{1,64}$/.test(name) ? name : "unnamed";
}

/**
 * The turns, with an ID of ours for each call whose own is missing, taken or not `fit`. Servers give such IDs, and then
 * refuse them. Ours have nine letters and digits, which is all that Mistral takes.
 */
export function withSoundIds(turns: readonly ToolTurn[] = [], fit = /./): ToolTurn[] {
  const taken = new Set<string>();
  return turns.map(({ reply, results }, turn) => ({
    reply,
    results: results.map(({ call, ...result }, at) => {
      const id = fit.test(call.id) && !taken.has(call.id) ? call.id : `call${turn}x${at}`.padEnd(9, "x");
      taken.add(id);
      return { ...result, call: { ...call, id } };
    }),
  }));
}

/** A call that the server did not report cannot be given a result, so the turn goes back as plain messages. */
export function turnInWords<Block>({ reply, results }: ToolTurn, blockOf: (part: PromptPart) => Block) {
  const parts = results.flatMap((result) => result.parts);
  const hasImages = parts.some(({ type }) => type === "image");
  return [
    { role: "assistant", content: reply.text.trim() || "(a call)" },
    { role: "user", content: hasImages ? parts.map(blockOf) : results.map(textOf).join("\n\n") },
  ] as const;
}

/** The blocks that an adapter kept in `Reply.turn`. They go back as they came, since signatures cover them. */
export function blocksOf<Block>(turn: unknown): Block[] {
  return Array.isArray(turn) ? turn : [];
}
