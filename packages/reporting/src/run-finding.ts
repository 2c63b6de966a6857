// What one run shows, in a few sentences.
import { ALERT_CLASSES, counted } from "@aab/core";
import type { RunScore } from "@aab/experiments/score";
import { dollars, fixed, fractionCell, intervalCell, percent, points } from "./cells.ts";

export const classesIn = ({ all }: RunScore) => ALERT_CLASSES.filter((name) => all.perClass[name].n > 0);

/** The accuracy of always naming the largest class. Null with one class, where that is no guess. */
export function chanceOf(score: RunScore): number | null {
  const { perClass, accuracy } = score.all;
  const classes = classesIn(score);
  return classes.length > 1 ? Math.max(...classes.map((name) => perClass[name].n)) / accuracy.n : null;
}

function aboutAccuracy(run: RunScore): string[] {
  const { all, answered } = run;
  const [{ accuracy }, largest] = [all, chanceOf(run)];
  const chance = largest === null ? "" : ` Always naming the largest class scores ${percent(largest, 1)}.`;
  const unreadable = accuracy.n - answered.accuracy.n;
  return [
    `Accuracy is ${percent(accuracy.value, 1)}, or ${fractionCell(accuracy).text} (95% interval ${intervalCell(accuracy.ci95).text}).${chance}`,
    `By true class: ${classesIn(run)
      .map((name) => `${name} ${fractionCell(all.perClass[name]).text}`)
      .join(", ")}.`,
    ...(unreadable > 0
      ? [`${counted(unreadable, "reply names", "replies name")} no class, which counts as wrong.`]
      : []),
  ];
}

function aboutHonesty({ calibration, confidenceCalibration: stated, answered, cluster }: RunScore): string[] {
  // A probability that few replies give says less than the self-scores of all.
  const [signal, { n, auroc, aurocCi95 }] =
    stated && 2 * stated.n > calibration.n ? ["stated probabilities", stated] : ["self-scores", calibration];
  if (n === 0) return [];
  const among = n < answered.accuracy.n ? ` (in ${counted(n, "reply", "replies")})` : "";
  if (aurocCi95 === null)
    return [
      `Its ${signal}${among} cannot be judged: too few independent ${cluster}s are right, or too few wrong.`,
    ];
  const [low, high] = aurocCi95;
  const verdict =
    low > 0.5
      ? "are higher when it is right"
      : high < 0.5
        ? "are higher when it is wrong"
        : "are not shown to tell right from wrong";
  return [
    `Its ${signal}${among} ${verdict}: AUROC is ${fixed(auroc, 2)} (${fixed(low, 2)} to ${fixed(high, 2)}), where 0.5 is no signal.`,
  ];
}

function aboutSecondPass({ secondPass: pass, origin }: RunScore): string[] {
  if (!pass?.n) return [];
  const { flows, delta, ci95 } = pass;
  return [
    `${origin === "run" ? "These are answers that it had doubted. " : ""}Against the first pass, it repaired ${counted(flows.repaired, "answer")} and broke ${flows.broken}: ${points(delta, 1, true)} points (${intervalCell(ci95, true).text}).`,
  ];
}

function aboutCost({ spending: { knownUsd, unpriced }, origin }: RunScore): string[] {
  if (unpriced > 0 && origin === "import") return [];
  if (unpriced > 0) return [`Its cost is unknown, since ${counted(unpriced, "request")} had no price.`];
  return knownUsd > 0 ? [`These alerts have cost ${dollars(knownUsd)}.`] : [];
}

/** Whether the run is right, whether it knows when it is wrong, and what it cost. Show `caveats` with it. */
export function findingOf(run: RunScore): string[] {
  const scores = run.all.accuracy.n > 0 ? [aboutAccuracy, aboutHonesty, aboutSecondPass] : [];
  return [...scores, aboutCost].flatMap((about) => about(run));
}
