import {
  type AlertView,
  type Evidence,
  kindsUsed,
  type Prompt,
  type PromptPart,
  type Variant,
} from "@aab/core";
import { type Pixels, type PlotPoint, renderLightCurve } from "@aab/imaging";
import { renderTemplate } from "../templates.ts";
import { lightCurveTable, plotPoints } from "./light-curve.ts";
import { matchesText } from "./matches.ts";

/** An alert with what a run's evidence allows. It still has no label, path or file name. */
export interface InformedAlert extends AlertView {
  evidence?: Evidence | undefined;
  /** Read only if a model asks for a closer look. */
  pixels?: (() => Pixels) | undefined;
}

export const MOST_CALLS_IN_A_TURN = 6;

/** What the system message adds for a run with evidence. */
export function aboutEvidence({ evidence, without }: Variant): string[] {
  if (!evidence) return [];
  const kinds = kindsUsed(evidence);
  return [
    renderTemplate("evidence", {
      horizon: evidence.horizon,
      curve: kinds.includes("lightcurve"),
      matches: kinds.includes("catalogues"),
      plot: without !== "image",
      turns: evidence.turns ?? null,
      calls: MOST_CALLS_IN_A_TURN,
    }),
  ];
}

/** A plot, unless the run shows no images, and then the table. */
export async function lightCurveParts(
  points: readonly PlotPoint[],
  { without, evidence }: Variant,
): Promise<PromptPart[]> {
  const table: PromptPart = { type: "text", text: lightCurveTable(points) };
  if (without === "image" || points.length === 0) return [table];
  return [{ type: "image", png: await renderLightCurve(points, evidence?.horizon ?? 0) }, table];
}

/** The prompt with its context: the plot after the montage, and the words before the alert's own. */
export async function withContext(
  prompt: Prompt,
  { evidence }: InformedAlert,
  variant: Variant,
): Promise<Prompt> {
  const context = variant.evidence?.context ?? [];
  if (context.length === 0) return prompt;
  if (!evidence) throw new Error("A run with context needs each alert's evidence.");
  const parts = [
    ...(context.includes("lightcurve") ? await lightCurveParts(plotPoints(evidence), variant) : []),
    ...(context.includes("catalogues")
      ? [{ type: "text", text: matchesText(evidence.matches) } as const]
      : []),
    ...prompt.user.slice(-1),
  ];
  const text = parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n\n");
  const images = parts.filter(({ type }) => type === "image");
  return { ...prompt, user: [...prompt.user.slice(0, -1), ...images, { type: "text", text }] };
}
