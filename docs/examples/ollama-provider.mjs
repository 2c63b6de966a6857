// A provider for Ollama's own API, which, unlike its OpenAI-compatible one, can set the context length.
//   aab run --dataset DIR --model ollama/qwen3.5:4b --provider ./ollama-provider.mjs

export function createProvider({ model, decoding, baseUrl = "http://127.0.0.1:11434" }) {
  return {
    async complete({ system, user, schema }, signal) {
      const images = user.flatMap((part) =>
        part.type === "image" ? Buffer.from(part.png).toString("base64") : [],
      );
      const content = user.flatMap((part) => part.text ?? []).join("\n\n");
      const body = JSON.stringify({
        model: model.id,
        stream: false,
        format: schema,
        think: decoding.reasoning !== "none",
        messages: [
          { role: "system", content: system },
          { role: "user", content, images },
        ],
        options: {
          num_ctx: 32768,
          num_predict: decoding.maxTokens,
          temperature: decoding.temperature ?? undefined,
        },
      });

      const response = await fetch(`${baseUrl}/api/chat`, { method: "POST", body, signal });
      if (!response.ok) {
        // `kind` tells the runner whether to try again or to stop.
        throw Object.assign(new Error(await response.text()), {
          kind: response.status >= 500 ? "transient" : "fatal",
        });
      }
      const { message, done_reason, prompt_eval_count, eval_count } = await response.json();
      return {
        text: message.content,
        reasoning: message.thinking,
        finish: done_reason === "length" ? "truncated" : "complete",
        usage: { inputTokens: prompt_eval_count ?? 0, outputTokens: eval_count ?? 0 },
      };
    },
  };
}
