import { counted, type Prompt } from "@aab/core";
import { preview } from "@aab/experiments/run";
import { requestBody } from "@aab/providers";
import { dollars } from "@aab/reporting";
import type { Order } from "./ask-model.ts";

function readable({ system, user }: Prompt): string[] {
  const parts = user.map((part) =>
    part.type === "text" ? part.text : `[a PNG of ${counted(part.png.length, "byte")}]`,
  );
  return [`--- system ---\n${system}`, `--- user ---\n${parts.join("\n\n")}`];
}

/** One full request and the estimated cost, as JSON and as text. */
export async function dryRun({
  study,
  spec,
  sending,
  place,
  price,
}: Order): Promise<{ document: { estimatedUsd: number | null }; request: string[]; summary: string }> {
  const { name, model, decoding } = study.description;
  const { prompt, ...figures } = preview(study, { ...place, spec, price, batch: sending.batch });
  const plain = {
    ...prompt,
    user: prompt.user.map((part) =>
      part.type === "text" ? part : { type: "image", png: Buffer.from(part.png).toString("base64") },
    ),
  };
  const request = (await requestBody({ ...study.description, baseUrl: sending.baseUrl }, prompt)) ?? plain;
  const outline = JSON.stringify(
    request,
    (_key, value) => (typeof value === "string" && value.length > 80 ? `${value.slice(0, 40)}…` : value),
    2,
  );
  const { requests, dir, inputTokens, outputTokens, basis, estimatedUsd, mostUsd } = figures;
  const cost =
    estimatedUsd === null
      ? 'unknown: add its price under "prices" in aab.config.json'
      : `about ${dollars(estimatedUsd)} with nothing saved by caching, and at most ${dollars(mostUsd)}`;
  const document = { name, model, decoding, price, ...figures, request };
  return {
    document,
    request: [
      ...readable(prompt),
      `--- as sent, with long values cut (--json has them whole) ---\n${outline}`,
    ],
    summary: [
      `${name}: ${counted(requests, "request")} to send, into ${dir}`,
      `  Each is about ${inputTokens} tokens in and ${outputTokens} out (${basis}).`,
      `  Estimated cost${sending.batch ? " as a batch" : ""}: ${cost}.`,
    ].join("\n"),
  };
}
