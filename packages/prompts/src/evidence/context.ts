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
      from_first: evidence.fromFirstDetection ?? false,
      curve: kinds.includes("lightcurve"),
      matches: kinds.includes("catalogues"),
      plot: without !== "image",
      turns: evidence.turns ?? null,
      calls: MOST_CALLS_IN_A_TURN,
    }),
  ];
}

/** The same for whoever grades that run, and has no tools to call. */
export function aboutEvidenceForGraders({ evidence, ...variant }: Variant): string[] {
  const asContext = evidence && { ...evidence, context: [...kindsUsed(evidence)], turns: undefined };
  return aboutEvidence({ ...variant, evidence: asContext });
}

/** What a model is shown, with a plot still as its points, so that a page can draw the same. */
export type Shown = PromptPart | { type: "plot"; points: readonly PlotPoint[]; untilDays: number };

export function drawn(parts: readonly Shown[]): Promise<PromptPart[]> {
  return Promise.all(
    parts.map(
      async (part): Promise<PromptPart> =>
        part.type === "plot"
          ? { type: "image", png: await renderLightCurve(part.points, part.untilDays) }
          : part,
    ),
  );
}

/** A plot, unless the run shows no images, and then the table. */
export function lightCurveParts(points: readonly PlotPoint[], { without, evidence }: Variant): Shown[] {
  const table: Shown = { type: "text", text: lightCurveTable(points) };
  if (without === "image" || points.length === 0) return [table];
  return [{ type: "plot", points, untilDays: evidence?.horizon ?? 0 }, table];
}

/** The evidence that a variant puts in the prompt. */
export function contextOf({ evidence }: InformedAlert, variant: Variant): Shown[] {
  return (variant.evidence?.context ?? []).flatMap((kind): Shown[] => {
    if (!evidence) throw new Error("A run with context needs each alert's evidence.");
    return kind === "lightcurve"
      ? lightCurveParts(plotPoints(evidence), variant)
      : [{ type: "text", text: matchesText(evidence.matches) }];
  });
}

/** The prompt with its context: the plot after the montage, and the words before the alert's own. */
export async function withContext(prompt: Prompt, alert: InformedAlert, variant: Variant): Promise<Prompt> {
  const context = contextOf(alert, variant);
  if (context.length === 0) return prompt;
  const parts = [...(await drawn(context)), ...prompt.user.slice(-1)];
  const text = parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n\n");
  const images = parts.filter(({ type }) => type === "image");
  return { ...prompt, user: [...prompt.user.slice(0, -1), ...images, { type: "text", text }] };
}
