import type { Price, Prompt } from "@aab/core";
import type { Ledger } from "../folder/ledger.ts";
import { costOf } from "../price.ts";

/** Tokenizers differ, so there is a usual size, Claude's, and a generous one. */
const SIZES = {
  claude: { bytesPerToken: 2.9, pixelsPerToken: 750, leastImageTokens: 260 },
  usual: { bytesPerToken: 3.4, pixelsPerToken: 750, leastImageTokens: 260 },
  most: { bytesPerToken: 2, pixelsPerToken: 300, leastImageTokens: 1600 },
};

/** What a vendor adds to the system message to explain tools. */
const TOOL_INSTRUCTION_TOKENS = 400;

function pixelsIn(png: Uint8Array): number {
  const header = new DataView(png.buffer, png.byteOffset, png.length);
  return png.length < 24 ? 0 : header.getUint32(16) * header.getUint32(20);
}

export function inputTokensOf({ system, user, tools, turns = [] }: Prompt, size: keyof typeof SIZES): number {
  const { bytesPerToken, pixelsPerToken, leastImageTokens } = SIZES[size];
  const textTokens = (text: string) => Buffer.byteLength(text) / bytesPerToken;
  const results = turns.flatMap((turn) => turn.results.flatMap(({ parts }) => parts));
  // Results are mostly tables, in which each digit and sign may be a token.
  const partTokens = [...user, ...results].map((part, at) =>
    part.type === "text"
      ? textTokens(part.text) * (at < user.length ? 1 : 2)
      : Math.max(leastImageTokens, pixelsIn(part.png) / pixelsPerToken),
  );
  // Reasoning goes back encrypted, and is billed as the tokens that it was.
  const turnTokens = turns.map(({ reply: { text, reasoning, toolCalls, usage } }) =>
    Math.max(usage?.outputTokens ?? 0, textTokens(JSON.stringify([text, reasoning, toolCalls]))),
  );
  const toolTokens = tools ? textTokens(JSON.stringify(tools)) + TOOL_INSTRUCTION_TOKENS : 0;
  return Math.ceil(
    [...partTokens, ...turnTokens].reduce((sum, tokens) => sum + tokens, textTokens(system) + toolTokens),
  );
}

/** The whole token cap is used, and all input is written to the cache, which costs more than reading it. */
export function worstCost(inputTokens: number, maxTokens: number, price: Price): number {
  return costOf(
    { inputTokens, outputTokens: maxTokens },
    { ...price, input: Math.max(price.input, price.cacheWrite ?? 0) },
  );
}

/** The most that a prompt can cost, by the token cap and by the largest replies that its run has had. */
export function worstCostAfter(
  { most }: Ledger,
  prompt: Prompt,
  maxTokens: number | null,
  price: Price,
): number {
  const inputTokens = Math.max(inputTokensOf(prompt, "most"), Math.ceil(1.05 * most.inputTokens));
  // Some servers let reasoning run past the cap.
  return worstCost(inputTokens, Math.max(maxTokens ?? 0, most.outputTokens), price);
}
