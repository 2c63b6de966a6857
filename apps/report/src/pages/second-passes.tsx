import {
  chartedMeasured,
  markedName,
  type PaperPass,
  passMeasured,
  secondPassesTables,
} from "@aab/reporting";
import { flowsFigure } from "@aab/reporting/charts";
import { Notices } from "@aab/ui/parts";
import type { Standing } from "../model.ts";
import { Exports } from "../site/exports.ts";
import { caveatsOf, contextOf } from "../words.ts";
import { Figures, type SectionProps, Tables } from "./parts.tsx";

export function passesOf(runs: readonly Standing[]): PaperPass[] {
  return runs.flatMap(({ score }) =>
    score.secondPass ? { ...passMeasured(markedName(score), score.secondPass), href: score.href } : [],
  );
}

/** Each has its own alerts, so they stand side by side and are not ranked. */
export function SecondPassSection({ site, id, title, runs }: SectionProps) {
  const scores = runs.map(({ score }) => score);
  const exports = new Exports(site, id, contextOf(scores));
  const [changes] = secondPassesTables(passesOf(runs));
  return (
    <section id={id}>
      <h2>{title}</h2>
      <Notices texts={caveatsOf(scores)} />
      <Tables exports={exports} tables={[{ ...changes, id: "second-passes", label: undefined }]} />
      <Figures exports={exports} figures={[flowsFigure(scores.map((score) => chartedMeasured(score)))]} />
    </section>
  );
}
