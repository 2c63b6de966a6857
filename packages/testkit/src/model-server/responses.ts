import type { Api } from "./requests.ts";

/** Every fake reply uses 3,000 input tokens, 1,000 of them cached, and 500 output tokens. */
export function responseBody(api: Api, model: string, text: string): Record<string, unknown> {
  switch (api) {
    case "openai":
      return {
        id: "resp_1",
        object: "response",
        model,
        status: "completed",
        error: null,
        incomplete_details: null,
        output: [
          { type: "message", role: "assistant", content: [{ type: "output_text", text, annotations: [] }] },
        ],
        usage: { input_tokens: 3000, input_tokens_details: { cached_tokens: 1000 }, output_tokens: 500 },
      };
    case "anthropic":
      return {
        id: "msg_1",
        type: "message",
        role: "assistant",
        model,
        stop_reason: "end_turn",
        content: [{ type: "text", text }],
        usage: {
          input_tokens: 2000,
          cache_creation_input_tokens: 0,
          cache_read_input_tokens: 1000,
          output_tokens: 500,
        },
      };
    case "google":
      return {
        modelVersion: model,
        candidates: [{ finishReason: "STOP", content: { role: "model", parts: [{ text }] } }],
        usageMetadata: { promptTokenCount: 3000, cachedContentTokenCount: 1000, candidatesTokenCount: 500 },
      };
    case "compatible":
      return {
        id: "chatcmpl-1",
        object: "chat.completion",
        model,
        choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: text } }],
        usage: {
          prompt_tokens: 3000,
          prompt_tokens_details: { cached_tokens: 1000 },
          completion_tokens: 500,
          total_tokens: 3500,
        },
      };
  }
}
