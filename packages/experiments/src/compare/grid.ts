// Lays runs of one dataset out as models by conditions.
import { compareText, protocolKey, protocolMarks, secondTries, variantMarks } from "@aab/core";
import { sha256 } from "@aab/files";
import type { LoadedRun } from "../score/loaded-run.ts";
import { nameWithMark } from "../stored/short-of-horizon.ts";

/** A model's runs by condition. The first is the plainest, and the others are measured against it. */
export type GridRow<Run> = [condition: string, run: Run][];

const STANDARD = "standard";
const json = JSON.stringify;
const variantOf = ({ info }: LoadedRun) => json(info.variant);
const decodingOf = ({ info }: LoadedRun) => json(info.decoding);

/** Equal for runs that were made alike, whatever the model and its condition. */
export const methodOf = ({ info, flags }: LoadedRun): string =>
  json([info.inputsHash, protocolKey(info), secondTries(flags.askedAgain)]);

/** The standard protocol first, then runs that do not think, then the larger and the later. */
export const plainestFirst = (a: LoadedRun, b: LoadedRun): number =>
  protocolMarks(a.info).length - protocolMarks(b.info).length ||
  variantMarks(a.info.variant).length - variantMarks(b.info.variant).length ||
  thoughtOf(a) - thoughtOf(b) ||
  (a.info.variant.evidence?.horizon ?? 0) - (b.info.variant.evidence?.horizon ?? 0) ||
  compareText(variantMarks(a.info.variant).join(), variantMarks(b.info.variant).join()) ||
  b.plan.length - a.plan.length ||
  compareText(a.info.name, b.info.name) ||
  compareText(b.info.createdAt, a.info.createdAt);

const thoughtOf = ({ info: { decoding } }: LoadedRun) =>
  decoding.reasoning === "none" ? 0 : decoding.reasoning === null ? 1 : 2;

/** The runs of each model. A name sets one apart, and so do two hosts that were asked the same thing. */
export function byModel<Run extends LoadedRun>(runs: readonly Run[]): Run[][] {
  const modelOf = (run: Run) => json([run.info.model, run.info.named?.as, methodOf(run)]);
  return [...Map.groupBy(runs.toSorted(plainestFirst), modelOf).values()].flatMap((group) => {
    const asked = new Set(group.map((run) => variantOf(run) + decodingOf(run)));
    return asked.size < group.length ? [...Map.groupBy(group, ({ info }) => info.host).values()] : [group];
  });
}

const DECODING_WORDS = [
  ["reasoning", "reasoning"],
  ["temperature", "temperature"],
  ["maxTokens", "token cap"],
  ["server", "server"],
] as const;

function decodingMark({ info: { decoding } }: LoadedRun, base: LoadedRun): string[] {
  const differing = DECODING_WORDS.find(([key]) => decoding[key] !== base.info.decoding[key]);
  return differing ? [`${differing[1]} ${decoding[differing[0]] ?? "as by default"}`] : [];
}

/** A decoding that was tried under one condition alone is a condition itself. Any other is a row. */
function byDecoding<Run extends LoadedRun>(model: readonly Run[]): Run[][] {
  const [main = [], ...others] = [...Map.groupBy(model, decodingOf).values()].sort(
    (a, b) => b.length - a.length,
  );
  const isCondition = ([run, ...more]: readonly Run[]) =>
    more.length === 0 && variantOf(run as Run) === variantOf(main[0] as Run);
  return [[...main, ...others.filter(isCondition).flat()], ...others.filter((runs) => !isCondition(runs))];
}

/** A further run of one model under one condition starts another row. */
export function gridOf<Run extends LoadedRun>(runs: readonly Run[]): GridRow<Run>[] {
  const marksOf = ({ info }: Run) => variantMarks(info.variant).join();
  const alike = Map.groupBy(runs, marksOf);
  // Two prompts of the user's own, say, have the same mark.
  const tellerOf = (run: Run) =>
    new Set(alike.get(marksOf(run))?.map(variantOf)).size > 1 ? [sha256(variantOf(run)).slice(0, 6)] : [];
  return byModel(runs)
    .flatMap(byDecoding)
    .flatMap((members) => {
      const rows: Map<string, Run>[] = [];
      for (const run of members) {
        const marks = [
          ...protocolMarks(run.info).slice(1),
          ...variantMarks(run.info.variant),
          ...tellerOf(run),
          ...decodingMark(run, members[0] as Run),
        ];
        const condition = nameWithMark(marks.join(", ") || STANDARD, run.flags.shortOfHorizon);
        const row = rows.find((cells) => !cells.has(condition));
        if (row) row.set(condition, run);
        else rows.push(new Map([[condition, run]]));
      }
      return rows.map((cells) => [...cells]);
    });
}
