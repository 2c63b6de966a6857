import type { WaitRow } from "../tables/evidence.ts";
import { COLOURS, type Figure } from "./canvas.ts";
import { curves } from "./planes.ts";

const PALETTE = Object.values(COLOURS);

/** One figure for each few series, so that every line has its own colour. */
export function waitFigures(series: readonly WaitRow[]): (Figure | null)[] {
  const groups = Map.groupBy(series, (_, at) => Math.floor(at / PALETTE.length));
  return [...groups].map(([number, group]) =>
    curves(
      {
        id: `days-waited${number > 0 ? `-${number + 1}` : ""}`,
        title: "Does waiting help?",
        caption:
          "Accuracy when the light curve runs to this many days after the alert. Bars are 95% intervals.",
      },
      { label: "Days waited" },
      { label: "Accuracy", isShare: true, domain: [0, 1] },
      group.map(({ model, evidence, waits }, at) => ({
        label: `${model}: ${evidence}`,
        colour: PALETTE[at] as string,
        points: waits.flatMap(({ days, accuracy: { value, ci95 } }) =>
          value === null ? [] : { x: days, y: value, interval: ci95 },
        ),
      })),
    ),
  );
}
