import { variantMarks } from "@aab/core";
import {
  aboutLateCatalogues,
  aboutShortCurves,
  gainByClassTable,
  labelsOf,
  markedName,
  toolsTable,
  waitTable,
} from "@aab/reporting";
import { waitFigures } from "@aab/reporting/charts";
import { Notices } from "@aab/ui/parts";
import type { Standing } from "../model.ts";
import { Exports } from "../site/exports.ts";
import type { Suite } from "../suites.ts";
import { aboutLeaks } from "../words.ts";
import { Figures, type SectionProps, Tables } from "./parts.tsx";

/** A run's name without the marks of its evidence, which has a column of its own. */
function modelOf({ score }: Standing): string {
  const { evidence: _evidence, ...plain } = score.variant;
  const [all, others] = [score.variant, plain].map((variant) => variantMarks(variant).join(", "));
  return markedName(score).replace(` [${all}]`, others ? ` [${others}]` : "");
}

export function EvidenceSection({ site, id, title, suite }: SectionProps & { suite: Suite }) {
  const { gains, waits, tools, unpaired, outdated } = suite.evidence;
  const runs = [...suite.members.values()];
  const informed = runs.filter(({ score }) => score.variant.evidence && score.variant.pass === "first");
  const named = ({ standing }: { standing: Standing }) => ({
    model: modelOf(standing),
    href: standing.score.href,
  });
  const series = waits.map(({ runs: [first], ...rest }) => ({
    ...rest,
    model: first ? modelOf(first.standing) : "",
  }));
  const shown = new Set([...gains.map(({ run }) => run), ...unpaired].map(({ standing }) => standing));
  const namesOf = (standings: readonly Standing[]) => standings.map(({ score }) => score.name).join("; ");
  const leftOut = informed.filter((standing) => !shown.has(standing));
  const leaks = aboutLeaks(informed.map(({ score }) => score));
  const partial = [
    ...new Set(informed.flatMap(({ score }) => [...aboutShortCurves(score), ...aboutLateCatalogues(score)])),
  ];
  const notices = [
    ...leaks,
    ...partial,
    ...(outdated.length > 0
      ? [
          `The dataset's evidence changed after ${namesOf(outdated.map(({ standing }) => standing))}, so that is not compared with other horizons. Run it again.`,
        ]
      : []),
    ...(unpaired.length > 0
      ? [
          `No gain can be given for ${namesOf(unpaired.map(({ standing }) => standing))}. That needs a finished run of the same model and settings with no evidence.`,
        ]
      : []),
    ...(leftOut.length > 0
      ? [`Left out, as unfinished or spoilt by a server's fault: ${namesOf(leftOut)}.`]
      : []),
  ];
  const scope = [
    ...new Set(
      informed.map(
        ({ score }) =>
          `On ${score.dataset.simulated ? "simulated " : ""}alerts of ${score.dataset.name}. ${labelsOf(score)}`,
      ),
    ),
  ];
  const exports = new Exports(site, id, [...scope, ...leaks, ...partial].join(" "));
  return (
    <section id={id}>
      <h2>{title}</h2>
      <p class="note">{scope.join(" ")}</p>
      <Notices texts={notices} />
      <Tables
        exports={exports}
        tables={[
          gainByClassTable(gains.map(({ run, evidence, gain }) => ({ ...named(run), evidence, gain }))),
        ]}
      />
      <Figures exports={exports} figures={waitFigures(series)} />
      <Tables
        exports={exports}
        tables={[
          waitTable(series),
          toolsTable(
            tools.map(({ run, use }) => ({
              model: markedName(run.standing.score),
              href: run.standing.score.href,
              use,
            })),
          ),
        ]}
      />
    </section>
  );
}
