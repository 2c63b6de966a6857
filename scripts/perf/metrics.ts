import { ALERT_CLASSES, compare, type IdentifiedRecord, rank, score } from "@aab/metrics";
import { secondsFor, show } from "./measure.ts";

/** With `stated`, every record has a P_correct of its own, which is the hardest case. */
function records(count: number, stated: boolean): IdentifiedRecord[] {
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
    pCorrect: stated ? (index * Math.SQRT2) % 1 : null,
    partA: { truth, given: truth },
  }));
}

export default function metrics(): void {
  for (const [count, stated] of [
    [1e4, false],
    [1e5, false],
    [1e6, false],
    [1e6, true],
  ] as const) {
    const rows = records(count, stated);
    show(
      `score() of ${count} records${stated ? ", each with its own P_correct" : ""}`,
      `${secondsFor(() => score(rows)).toFixed(3)} s`,
      count === 1e6 ? "2 s" : "",
    );
  }

  const clustered = records(1e6, false).map((record, at) => ({
    ...record,
    cluster: `object${Math.floor(at / 3)}`,
  }));
  show(
    "score() of 1000000 records, three for each object",
    `${secondsFor(() => score(clustered)).toFixed(3)} s`,
    "2 s",
  );

  const alerts = records(1500, false);
  const runWith = (step: number) =>
    alerts.map((record, at) => (at % step === 0 ? { ...record, predicted: record.label } : record));
  const [first, second, all] = [
    runWith(2),
    runWith(3),
    Array.from({ length: 13 }, (_, run) => runWith(2 + run)),
  ];
  show("compare() of 1500 alerts", `${secondsFor(() => compare(first, second)).toFixed(3)} s`);
  show("rank() of 13 runs of 1500 alerts", `${secondsFor(() => rank(all)).toFixed(3)} s`);
}
