/** The answers that share one confidence. */
export interface Level {
  confidence: number;
  n: number;
  right: number;
}

/** Groups answers by confidence, lowest first, and gives each one's place. A confidence of NaN has the place −1. */
export function confidenceLevels(
  confidences: Float64Array,
  isRight: Uint8Array,
): { levels: Level[]; levelOf: Int32Array } {
  // Sorting a typed array stays quick when every confidence is different, which a Map does not.
  const distinct = confidences.toSorted().filter((value, at, all) => value >= 0 && value !== all[at - 1]);
  const levels = Array.from(distinct, (confidence) => ({ confidence: confidence + 0, n: 0, right: 0 }));
  const levelOf = new Int32Array(confidences.length).fill(-1);
  confidences.forEach((confidence, at) => {
    if (Number.isNaN(confidence)) return;
    let [low, high] = [0, distinct.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((distinct[middle] as number) < confidence) low = middle + 1;
      else high = middle;
    }
    levelOf[at] = low;
    (levels[low] as Level).n++;
    (levels[low] as Level).right += isRight[at] as number;
  });
  return { levels, levelOf };
}

export function total(levels: readonly Level[], term: (level: Level) => number): number {
  let sum = 0;
  for (const level of levels) sum += term(level);
  return sum;
}
