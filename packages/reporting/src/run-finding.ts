// What one run shows, in a few sentences.
import { counted } from "@aab/core";
import type { RunScore } from "@aab/experiments/score";
import { FEWEST_CASES } from "@aab/metrics";
import { dollars, fixed, fractionCell, intervalCell, percent, points } from "./cells.ts";

function aboutAccuracy({ all, answered }: RunScore): string[] {
  const { accuracy } = all;
  const classes = Object.entries(all.perClass).filter(([, { n }]) => n > 0);
  const largest = Math.max(...classes.map(([, { n }]) => n));
  const chance =
    classes.length > 1 ? ` Always naming the largest class scores ${percent(largest / accuracy.n, 1)}.` : "";
  const unreadable = accuracy.n - answered.accuracy.n;
  return [
    `Accuracy is ${percent(accuracy.value, 1)}, or ${fractionCell(accuracy).text} (95% interval ${intervalCell(accuracy.ci95).text}).${chance}`,
    `By true class: ${classes.map(([name, share]) => `${name} ${fractionCell(share).text}`).join(", ")}.`,
    ...(unreadable > 0
      ? [`${counted(unreadable, "reply names", "replies name")} no class, which counts as wrong.`]
      : []),
  ];
}

function aboutHonesty({ calibration, confidenceCalibration }: RunScore): string[] {
  const [signal, { n, auroc, aurocCi95 }] = confidenceCalibration?.n
    ? ["stated probabilities", confidenceCalibration]
    : ["self-scores", calibration];
  if (n === 0) return [];
  if (aurocCi95 === null)
    return [
      `Whether it knows when it is wrong cannot be told: that takes ${FEWEST_CASES} cases that are right and ${FEWEST_CASES} that are wrong.`,
    ];
  const [low, high] = aurocCi95;
  const verdict =
    low > 0.5
      ? "are higher when it is right"
      : high < 0.5
        ? "are higher when it is wrong"
        : "are not shown to tell right from wrong";
  return [
    `Its ${signal} ${verdict}: AUROC is ${fixed(auroc, 2)} (${fixed(low, 2)} to ${fixed(high, 2)}), where 0.5 is no signal.`,
  ];
}

function aboutSecondPass({ secondPass: pass }: RunScore): string[] {
  if (!pass?.n) return [];
  const { flows, delta, ci95 } = pass;
  return [
    `Against the first pass, it repaired ${counted(flows.repaired, "answer")} and broke ${flows.broken}: ${points(delta, 1, true)} points (${intervalCell(ci95, true).text}).`,
  ];
}

function aboutCost({ spending: { knownUsd, unpriced } }: RunScore): string[] {
  if (unpriced > 0) return [`Its cost is unknown, since ${counted(unpriced, "request")} had no price.`];
  return knownUsd > 0 ? [`It has cost ${dollars(knownUsd)}.`] : [];
}

/** Whether the run is right, whether it knows when it is wrong, and what it cost. Show `caveats` with it. */
export function findingOf(run: RunScore): string[] {
  const scores = run.all.accuracy.n > 0 ? [aboutAccuracy, aboutHonesty, aboutSecondPass] : [];
  return [...scores, aboutCost].flatMap((about) => about(run));
}
