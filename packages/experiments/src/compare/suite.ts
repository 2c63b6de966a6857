// What the runs of one dataset show together, as plain data.
import { compareText, protocolIn, UNKNOWN_PROTOCOL, variantMarks } from "@aab/core";
import {
  type Comparison,
  type Corrected,
  compare,
  corrected,
  type Gain,
  isCorrect,
  type Proportion,
  type SecondPass,
  share,
} from "@aab/metrics";
import type { LoadedRun } from "../score/loaded-run.ts";
import { secondPassFigures } from "../score/second-pass-figures.ts";
import { type Changes, changesIn, isSound, labelAlike } from "./changes.ts";
import { plainestFirst } from "./grid.ts";
import { isMislabelled, mirrored, QUESTIONS, questionOf, type Topic } from "./questions.ts";

interface Named {
  name: string;
  /** Its ID, or the user's name for it. */
  model: string;
  dir: string;
}

export interface SuiteCell extends Named {
  condition: string;
  alerts: number;
  /** How many classes their labels have. With one, accuracy is only its recall. */
  classes: number;
  accuracy: Proportion;
  /** From the first cell of its row. Null for that one, and where they share no alert. */
  change: Corrected<Comparison> | null;
}

/** One model with a thing, minus the same without it. */
export type Effect = Corrected<Comparison> & Pick<Named, "name" | "model"> & { shortName: string };

export interface SecondLook extends Named {
  pass: SecondPass;
  /** The second pass minus its control, on the alerts that they share. */
  againstControl: Corrected<Comparison> | null;
  control: Named | null;
}

export interface SuiteFindings {
  conditions: string[];
  /** A row for each model, named after its first cell. There is none unless the runs have two conditions. */
  rows: SuiteCell[][];
  /** Each cell's change, and any other that a question needs. Holm's correction is over all of these. */
  changes: { run: Named; base: Named; gain: Corrected<Gain> }[];
  /** These are corrected among themselves. */
  secondLooks: SecondLook[];
  /** Those that the runs can answer. */
  questions: { topic: Topic; question: string; effects: Effect[] }[];
  /** Models that were asked at more than one host, so that a change may be the server's. */
  mixedHosts: string[];
}

const namedOf = ({ info: { name, named, model }, dir }: LoadedRun): Named => ({
  name,
  model: named?.as ?? model.id,
  dir,
});
const hostMark = (a: LoadedRun, b: LoadedRun) => (a.info.host === b.info.host ? "" : " (at two hosts)");
const withoutPass = (name: string) => name.replace(/ \[second pass\]/, "");

function secondLooksIn(runs: readonly LoadedRun[]): SecondLook[] {
  const sound = runs
    .filter(isSound)
    .sort(
      (a, b) =>
        compareText(withoutPass(a.info.name), withoutPass(b.info.name)) || b.plan.length - a.plan.length,
    );
  const rows = sound.flatMap((run) => {
    const pass = run.info.variant.pass === "second" && secondPassFigures(run);
    if (!pass) return [];
    const control = sound.find(
      (other) => questionOf(run.info, other.info)?.topic === "second-look" && labelAlike(run, other),
    );
    const test = control && compare(run.records, control.records);
    return {
      ...namedOf(run),
      pass,
      control: control && test?.n ? namedOf(control) : null,
      test: test?.n ? test : null,
      p: test?.p ?? null,
    };
  });
  return corrected(rows).map(({ name, model, dir, pass, control, test, adjustedP }) => ({
    ...{ name: withoutPass(name), model, dir, pass, control },
    againstControl: test && { ...test, adjustedP },
  }));
}

function effectsIn({ changes }: Changes<LoadedRun>, topic: Topic): Effect[] {
  return changes.flatMap(({ run, base, gain, question }) => {
    if (question?.topic !== topic || [run, base].some((one) => isMislabelled(one, topic))) return [];
    const { perClass: _byClass, extraCostUsd: _cost, costPerGainUsd: _value, ...test } = gain;
    const effect = question.has === run ? test : mirrored(test);
    const { name, model } = namedOf(question.has);
    const others = variantMarks(base.info.variant).filter((mark) =>
      variantMarks(run.info.variant).includes(mark),
    );
    // These come in several kinds, so the short name says which.
    const isOfKinds = ["evidence", "waiting", "examples", "thinking"].includes(topic);
    const shortName = `${model}${others.length > 0 ? ` [${others.join(", ")}]` : ""}${isOfKinds ? ` with ${question.thing}` : ""}`;
    return { name: name + hostMark(run, base), shortName: shortName + hostMark(run, base), model, ...effect };
  });
}

export function suiteFindings(runs: readonly LoadedRun[], found = changesIn(runs)): SuiteFindings {
  const { grid, changes } = found;
  const shown = new Set(grid.flat().map(([condition]) => condition)).size > 1 ? grid : [];
  const rows = shown.map((cells) =>
    cells.map(([condition, run]) => {
      const { perClass: _byClass, ...change } =
        changes.find((one) => one.run === run && one.base === cells[0]?.[1])?.gain ?? {};
      return {
        ...namedOf(run),
        condition,
        alerts: run.plan.filter(({ label }) => label).length,
        classes: new Set(run.plan.flatMap(({ label }) => label ?? [])).size,
        accuracy: share(run.records, (record) => (record.label ? isCorrect(record) : null)),
        change: "n" in change ? change : null,
      };
    }),
  );
  const secondLooks = secondLooksIn(runs);
  const effectsOf = (topic: Topic) =>
    topic === "second-look"
      ? secondLooks.flatMap(({ name, model, againstControl }) =>
          againstControl ? { name, shortName: name, model, ...againstControl } : [],
        )
      : effectsIn(found, topic);
  const conditions = [
    ...new Set(
      shown
        .flat()
        .sort(([, a], [, b]) => plainestFirst(a, b))
        .map(([condition]) => condition),
    ),
  ];
  // Runs of an unknown protocol are sorted by name, since an order by accuracy would read as a ranking.
  const unranked = new Set(
    runs.flatMap(({ dir, info }) => (protocolIn(info) === UNKNOWN_PROTOCOL ? dir : [])),
  );
  const inOrder = (a: SuiteCell, b: SuiteCell) =>
    conditions.indexOf(a.condition) - conditions.indexOf(b.condition) ||
    b.alerts - a.alerts ||
    (unranked.has(a.dir) ? compareText(a.name, b.name) : Number(b.accuracy.value) - Number(a.accuracy.value));
  return {
    conditions,
    rows: rows.sort(([a], [b]) => inOrder(a as SuiteCell, b as SuiteCell)),
    changes: changes.map(({ run, base, gain }) => ({
      run: { ...namedOf(run), name: run.info.name + hostMark(run, base) },
      base: namedOf(base),
      gain,
    })),
    secondLooks,
    questions: (Object.keys(QUESTIONS) as Topic[])
      .map((topic) => ({ topic, question: QUESTIONS[topic], effects: effectsOf(topic) }))
      .filter(({ effects }) => effects.length > 0),
    mixedHosts: shown.flatMap((cells) =>
      new Set(cells.map(([, { info }]) => info.host)).size > 1 ? (cells[0]?.[1].info.name ?? []) : [],
    ),
  };
}
