import type { PromptPart, ToolCall, Variant } from "@aab/core";
import type { Survey } from "@aab/surveys";
import { drawn, type InformedAlert } from "../evidence/context.ts";
import { argumentsOf, createToolBox } from "../evidence/tools.ts";

/** The calls of each of an author's turns. */
export type LookUps = readonly (readonly Pick<ToolCall, "name" | "arguments">[])[];

/**
 * What an author's tools gave it, each result once. A call that failed showed nothing, and is left out, since its
 * name and arguments are the author's own text. `imagesBefore` numbers the images.
 */
export async function lookUpParts(
  turns: LookUps,
  alert: InformedAlert,
  variant: Variant,
  survey: Survey,
  imagesBefore: number,
): Promise<{ images: PromptPart[]; text: string }> {
  const callTools = createToolBox(variant, survey);
  const [images, results] = [[] as PromptPart[], new Map<string, string>()];
  for (const calls of turns) {
    const withIds = calls.map((call) => ({ ...call, id: "" }));
    for (const { call, parts, isError } of callTools(withIds, alert, Number.POSITIVE_INFINITY)) {
      const heading = isError
        ? null
        : `The author asked for ${call.name} ${JSON.stringify(argumentsOf(call))}:`;
      if (heading === null || results.has(heading)) continue;
      const lines = (await drawn(parts)).map((part) =>
        part.type === "text" ? part.text : `(See image ${imagesBefore + images.push(part)}.)`,
      );
      results.set(heading, [heading, ...lines].join("\n"));
    }
  }
  return { images, text: [...results.values()].join("\n\n") || "The author looked nothing up." };
}
