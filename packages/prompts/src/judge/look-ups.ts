import type { PromptPart, ToolCall, Variant } from "@aab/core";
import type { Survey } from "@aab/surveys";
import { drawn, type InformedAlert, type Shown } from "../evidence/context.ts";
import { argumentsOf, createToolBox } from "../evidence/tools.ts";

/** The calls of each of an author's turns. */
export type LookUps = readonly (readonly Pick<ToolCall, "name" | "arguments">[])[];

/**
 * What an author's tools gave it, each result once, under the call that asked for it. A call that failed showed
 * nothing, and is left out, since its name and arguments are the author's own text.
 */
export function lookUpResults(
  turns: LookUps,
  alert: InformedAlert,
  variant: Variant,
  survey: Survey,
): Map<string, Shown[]> {
  const callTools = createToolBox(variant, survey);
  const results = turns.flatMap((calls) =>
    callTools(
      calls.map((call) => ({ ...call, id: "" })),
      alert,
      Number.POSITIVE_INFINITY,
    ),
  );
  return new Map(
    results
      .filter(({ isError }) => !isError)
      .map(({ call, parts }) => [`${call.name} ${JSON.stringify(argumentsOf(call))}`, parts]),
  );
}

/** Those results as a judge gets them. `imagesBefore` numbers the images. */
export async function lookUpParts(
  results: ReadonlyMap<string, Shown[]>,
  imagesBefore: number,
): Promise<{ images: PromptPart[]; text: string }> {
  const [images, texts]: [PromptPart[], string[]] = [[], []];
  for (const [call, parts] of results) {
    const lines = (await drawn(parts)).map((part) =>
      part.type === "text" ? part.text : `(See image ${imagesBefore + images.push(part)}.)`,
    );
    texts.push([`The author asked for ${call}:`, ...lines].join("\n"));
  }
  return { images, text: texts.join("\n\n") || "The author looked nothing up." };
}
