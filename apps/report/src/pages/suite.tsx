import {
  answerTo,
  changesTable,
  chartedMeasured,
  labelsOf,
  markedName,
  secondLooksTable,
  suiteTable,
} from "@aab/reporting";
import { changesFigure, costFigure } from "@aab/reporting/charts";
import { Notices } from "@aab/ui/parts";
import { Exports } from "../site/exports.ts";
import type { Suite } from "../suites.ts";
import { aboutLeaks, caveatsOf } from "../words.ts";
import { Figures, type SectionProps, Tables } from "./parts.tsx";

export const hasFindings = ({ findings, members }: Suite) =>
  findings.rows.length + findings.changes.length > 0 ||
  members.values().some(({ score }) => score.secondPass);

const NO_CONTROL =
  "A second pass with no control cannot show whether a second look helps. Make one with aab second-pass --control.";

export function SuiteSection({ site, id, title, suite }: SectionProps & { suite: Suite }) {
  const { findings, members, dataset } = suite;
  const scoresOf = (some: readonly { dir: string }[]) =>
    some.flatMap(({ dir }) => members.get(dir)?.score ?? []);
  const cells = scoresOf(findings.rows.flat());
  const all = [...members.values()].map(({ score }) => score);
  const scope = [
    `On ${dataset.simulated ? "simulated " : ""}alerts of ${dataset.name}.`,
    ...new Set(all.map(labelsOf)),
  ].join(" ");
  const notices = [
    ...new Set(caveatsOf(all)),
    ...aboutLeaks(all),
    ...(findings.secondLooks.some(({ againstControl }) => !againstControl) ? [NO_CONTROL] : []),
  ];
  const exports = new Exports(site, id, [scope, ...notices].join(" "));
  const link = (dir: string) => members.get(dir)?.score.href;
  const paired = new Set(findings.secondLooks.flatMap(({ dir, control }) => [dir, control?.dir]));
  const apart = [...members].flatMap(([dir, { score }]) =>
    score.secondPass && !paired.has(dir) ? score : [],
  );
  const answers = findings.questions.map((one) => ({ ...one, answer: answerTo(one.effects) }));
  const chartOf = ({ topic, question, effects }: (typeof answers)[number]) => {
    const caption =
      topic === "second-look"
        ? "Each second pass minus its control."
        : "With it minus without it, on the same alerts.";
    return changesFigure({ id: `does-${topic}-help`, title: question, caption }, effects);
  };
  const firstCharts = answers.filter(({ topic }) => topic !== "second-look").map(chartOf);
  const secondCharts = answers.filter(({ topic }) => topic === "second-look").map(chartOf);
  return (
    <section id={id}>
      <h2>{title}</h2>
      <ul class="findings">
        {answers.map(({ topic, question, answer }) => (
          <li key={topic}>
            <strong>{question}</strong> {answer}
          </li>
        ))}
      </ul>
      <p class="note">{scope}</p>
      <Notices texts={notices} />
      <Tables exports={exports} tables={[suiteTable(findings, link)]} />
      <Figures
        exports={exports}
        figures={[...firstCharts, costFigure(cells.map((score) => chartedMeasured(score))), ...secondCharts]}
      />
      <Tables exports={exports} tables={[secondLooksTable(findings, link)]} />
      {apart.map((score) => (
        <p key={score.href}>
          Not compared: <a href={score.href}>{markedName(score)}</a>.
        </p>
      ))}
      {findings.changes.length > 0 && (
        <details class="more">
          <summary>Each change, with its interval, test and cost</summary>
          <Tables exports={exports} tables={[changesTable(findings, link)]} />
        </details>
      )}
    </section>
  );
}
