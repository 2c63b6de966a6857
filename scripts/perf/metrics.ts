import { ALERT_CLASSES, type ScoreRecord, score } from "@aab/metrics";
import { secondsFor, show } from "./measure.ts";

/** The hardest case: every field is there, and every P_correct is different. */
function records(count: number): ScoreRecord[] {
  const truth = {
    filter_band: "r",
    subtraction_sign: "positive",
    magpsf: 19,
    sigmapsf: 0.1,
    ndethist: 1,
    ncovhist: 9,
  } as const;
  return Array.from({ length: count }, (_, index) => ({
    id: `alert${index}`,
    label: ALERT_CLASSES[index % 5] ?? null,
    predicted: ALERT_CLASSES[(index * 7919) % 6] ?? null,
    selfScores: [index % 6, (index >> 2) % 6, (index >> 4) % 6],
    pCorrect: (index * Math.SQRT2) % 1,
    partA: { truth, given: truth },
  }));
}

export default function metrics(): void {
  for (const count of [10_000, 100_000, 1_000_000]) {
    const rows = records(count);
    show(
      `score() of ${count} records`,
      `${secondsFor(() => score(rows)).toFixed(3)} s`,
      count === 1e6 ? "2 s" : "",
    );
  }
}
