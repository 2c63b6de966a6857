import { drawLightCurve, PLOT_HEIGHT, PLOT_WIDTH } from "@aab/imaging/light-curve";
import { useEffect, useRef } from "preact/hooks";
import type { AlertDetail, PlotDetail, ReplyDetail, ShownDetail } from "../src/browser-data.ts";

type Pictures = AlertDetail["pictures"];
const SHARPNESS = 2;

function Plot({ plot }: { plot: PlotDetail }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
    const points = plot.points.map(([days, band, kind, flux, error]) => ({ days, band, kind, flux, error }));
    drawLightCurve(pen, points, plot.untilDays, "Helvetica, Arial, sans-serif");
  }, [plot]);
  const detections = plot.points.filter(([, , kind]) => kind === "detection").length;
  return (
    <canvas
      ref={canvas}
      class="light-curve"
      width={SHARPNESS * PLOT_WIDTH}
      height={SHARPNESS * PLOT_HEIGHT}
      role="img"
      aria-label={`A light curve. Points: ${plot.points.length}, of which detections: ${detections}.`}
    />
  );
}

export function Shown({ parts, pictures }: { parts: readonly ShownDetail[]; pictures: Pictures }) {
  return (
    <>
      {parts.map((part, at) => {
        if (typeof part === "string") return <pre key={at}>{part}</pre>;
        const picture = pictures[part];
        if (!picture) return null;
        if ("points" in picture) return <Plot key={at} plot={picture} />;
        return (
          <img
            key={at}
            class="close-up"
            src={`data:image/png;base64,${picture.png}`}
            alt="The part of the stamp that was asked for"
          />
        );
      })}
    </>
  );
}

export function Folded({ texts }: { texts: Record<string, string | null> }) {
  return (
    <>
      {Object.entries(texts).map(
        ([title, text]) =>
          text !== null && (
            <details key={title}>
              <summary>{title}</summary>
              <pre>{text}</pre>
            </details>
          ),
      )}
    </>
  );
}

/** All that came before the answer. */
export function Conversation({
  conversation,
  pictures,
}: {
  conversation: NonNullable<ReplyDetail["conversation"]>;
  pictures: Pictures;
}) {
  const { context, turns, isWhole } = conversation;
  return (
    <div class="conversation">
      {!isWhole && (
        <p class="note">
          What it was shown cannot be given: the dataset is gone, or its evidence has changed.
        </p>
      )}
      {context.length > 0 && (
        <details>
          <summary>The evidence in its prompt</summary>
          <Shown parts={context} pictures={pictures} />
        </details>
      )}
      {turns.map(({ text, reasoning, calls }, turn) => (
        <div key={turn}>
          <h4>Turn {turn + 1}</h4>
          {text.trim() !== "" && <p>{text}</p>}
          <Folded texts={{ Reasoning: reasoning }} />
          {calls.map(({ name, arguments: given, result }, at) => (
            <details key={at}>
              <summary>
                Called{" "}
                <code>{`${name || "a tool"} ${given === "{}" ? "" : given.slice(0, 200)}`.trim()}</code>
              </summary>
              {result ? (
                <Shown parts={result} pictures={pictures} />
              ) : (
                <p>{isWhole ? "It had no turn left." : "The result is not known."}</p>
              )}
            </details>
          ))}
        </div>
      ))}
    </div>
  );
}
