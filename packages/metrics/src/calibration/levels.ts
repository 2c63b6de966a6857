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
  const distinct = confidences.toSorted();
  const levels: Level[] = [];
  for (const confidence of distinct) {
    if (!(confidence > (levels.at(-1)?.confidence ?? -1))) continue;
    distinct[levels.length] = confidence;
    levels.push({ confidence: confidence + 0, n: 0, right: 0 });
  }
  const levelOf = new Int32Array(confidences.length).fill(-1);
  confidences.forEach((confidence, at) => {
    if (Number.isNaN(confidence)) return;
    let low = 0;
    for (let size = levels.length; size > 1; size -= size >>> 1) {
      const half = size >>> 1;
      low += half * Number((distinct[low + half] as number) <= confidence);
    }
    levelOf[at] = low;
  });
  levelOf.forEach((place, at) => {
    if (place === -1) return;
    (levels[place] as Level).n++;
    (levels[place] as Level).right += isRight[at] as number;
  });
  return { levels, levelOf };
}

export function total(levels: readonly Level[], term: (level: Level) => number): number {
  let sum = 0;
  for (const level of levels) sum += term(level);
  return sum;
}
