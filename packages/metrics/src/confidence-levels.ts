/** The answers that share one confidence. */
export interface Level {
  confidence: number;
  n: number;
  right: number;
}

/** Groups rows by confidence, lowest first. Every calibration figure follows from these, in any row order. */
export function confidenceLevels<Row>(
  rows: readonly Row[],
  confidenceOf: (row: Row) => number | null,
  isRight: (row: Row) => boolean,
): Level[] {
  // Sorting typed arrays stays quick when every confidence is different, which a Map does not.
  const values = new Float64Array(rows.length);
  let [rightEnd, wrongStart] = [0, rows.length];
  for (const row of rows) {
    const confidence = confidenceOf(row);
    if (confidence !== null) values[isRight(row) ? rightEnd++ : --wrongStart] = confidence;
  }
  const right = values.subarray(0, rightEnd).sort();
  const wrong = values.subarray(wrongStart).sort();

  const levels: Level[] = [];
  for (let r = 0, w = 0; r < right.length || w < wrong.length; ) {
    const confidence = Math.min(right[r] ?? Infinity, wrong[w] ?? Infinity);
    const firstRight = r;
    const firstWrong = w;
    while (right[r] === confidence) r++;
    while (wrong[w] === confidence) w++;
    levels.push({ confidence, n: r - firstRight + w - firstWrong, right: r - firstRight });
  }
  return levels;
}

export function total(levels: readonly Level[], term: (level: Level) => number): number {
  let sum = 0;
  for (const level of levels) sum += term(level);
  return sum;
}
