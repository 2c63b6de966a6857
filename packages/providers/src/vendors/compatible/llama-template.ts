import { ProviderError } from "@aab/core";
import * as z from "zod";
import type { Connection } from "../../vendor.ts";

const propsSchema = z.object({ chat_template_caps: z.object({ supports_tools: z.boolean() }) });

/** Where the model's chat template has no place for tools, llama.cpp drops them without a word. It is known by the `timings` in its replies. */
export function templateCheck({ endpoint, transport }: Connection): (body: unknown) => Promise<void> {
  let takesTools: Promise<boolean> | undefined;
  const ask = async () => {
    const url = `${endpoint.baseUrl.replace(/\/v1\/*$/, "")}/props`;
    const response = await transport.fetch(url, { headers: { authorization: `Bearer ${endpoint.key}` } });
    return propsSchema.parse(await response.json()).chat_template_caps.supports_tools;
  };
  return async (body) => {
    if (!("timings" in Object(body))) return;
    takesTools ??= ask().catch(() => true);
    if (await takesTools) return;
    throw new ProviderError(
      "fatal",
      "This model's chat template has no place for tools, so llama.cpp does not show them to it. Give the server one that has, with --chat-template-file, or use `context` in place of `tools`.",
      undefined,
      { billed: false },
    );
  };
}
