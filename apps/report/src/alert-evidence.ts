// An alert's light curve, and what each run's model was shown and asked for, as the alert browser takes them.
import type { Reply } from "@aab/core";
import { type DatasetAlert, EvidenceReader } from "@aab/datasets/folder";
import { conversationsOf } from "@aab/experiments/run";
import { sha256 } from "@aab/files";
import { plotPoints, type Shown } from "@aab/prompts";
import type { AlertDetail, ReplyDetail, ShownDetail } from "./browser-data.ts";
import type { Collection } from "./model.ts";

type Plot = Extract<Shown, { type: "plot" }>;
const rounded = (value: number) => Number(value.toPrecision(5));

export function evidenceDetails({ runs, dataset }: Collection) {
  const horizon = Math.max(...runs.map(({ run }) => run.info.variant.evidence?.horizon ?? 0));
  const conversations = runs.map(({ run }) => conversationsOf(run, dataset));
  let reader: EvidenceReader | undefined;
  const curveOf = (alert: DatasetAlert | undefined) => {
    try {
      if (!alert || !dataset) return [];
      reader ??= new EvidenceReader(dataset, { kinds: ["lightcurve"], horizon, allow: [] });
      return plotPoints(reader.of(alert));
    } catch {
      // Scores need no evidence, so damaged evidence counts as gone.
      return [];
    }
  };

  return (alert: DatasetAlert | undefined) => {
    // Several runs are often shown the same, so each picture is kept once.
    const pictures: AlertDetail["pictures"] = [];
    const places = new Map<string, number>();
    const placeOf = (picture: AlertDetail["pictures"][number]) => {
      const key = sha256(JSON.stringify(picture));
      if (!places.has(key)) places.set(key, pictures.push(picture) - 1);
      return places.get(key) as number;
    };
    const placeOfPlot = ({ points, untilDays }: Omit<Plot, "type">) =>
      placeOf({
        untilDays,
        points: points.map(({ days, band, kind, flux, error }) => [
          rounded(days),
          band,
          kind,
          rounded(flux),
          error && rounded(error),
        ]),
      });
    const detailOf = (part: Shown): ShownDetail => {
      if (part.type === "text") return part.text;
      return part.type === "plot"
        ? placeOfPlot(part)
        : placeOf({ png: Buffer.from(part.png).toString("base64") });
    };
    const points = curveOf(alert);

    return {
      pictures,
      lightCurve: points.length > 0 ? placeOfPlot({ points, untilDays: horizon }) : null,
      conversationIn(run: number, id: string, replies: readonly Reply[]): ReplyDetail["conversation"] {
        const conversation = conversations[run]?.(id, replies);
        if (!conversation) return undefined;
        const turns = conversation.turns.map(({ reply: { text, reasoning }, calls }) => ({
          text,
          reasoning,
          calls: calls.map(({ call, result }) => ({
            name: call.name,
            arguments: call.arguments,
            result: result?.map(detailOf) ?? null,
          })),
        }));
        return { context: conversation.context.map(detailOf), turns, isWhole: conversation.isWhole };
      },
    };
  };
}
