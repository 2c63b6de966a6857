// How often each 95% interval holds the true figure, in a seeded simulation. docs/reference/metrics.md has the table.
import {
  ALPHA,
  type Calibration,
  compare,
  compareHonesty,
  expertAgreement,
  type Interval,
  precisionAtMix,
  precisionIntervalsAtMix,
  rank,
  score,
  scoreJudged,
} from "@aab/metrics";
import {
  ACCURACIES,
  type Design,
  INDEPENDENT,
  NIGHT_DESIGNS,
  OBJECT_DESIGNS,
  type Runs,
  simulator,
} from "./coverage-model.ts";

const MIX = { SN: 1, AGN: 4, VS: 40, asteroid: 5, bogus: 50 };
const TRUTH_REPLIES = 200_000;

/** Each number of clusters, with how many samples of it are drawn. */
const OBJECTS = [
  [15, 400],
  [40, 400],
  [150, 200],
  [1500, 100],
] as const;
const FEW_NIGHTS = [
  [3, 200],
  [5, 200],
  [10, 200],
  [20, 200],
] as const;

type Figure = readonly [kind: string, value: number | null | undefined, ci95: Interval | null | undefined];

function figuresOf({ first, worse }: Runs): Figure[] {
  const { all, confusion, calibration, confidenceCalibration } = score(first);
  const [paired, [honesty], judged] = [
    compare(first, worse),
    compareHonesty(first, worse),
    scoreJudged(first),
  ];
  const [precision, intervals] = [precisionAtMix(confusion, MIX), precisionIntervalsAtMix(first, MIX)];
  const { r } = expertAgreement(
    first.map(({ cluster, grades, selfScores }) => ({
      cluster,
      judged: Number(grades?.[0]),
      experts: selfScores?.map(Number) ?? [],
    })),
  ).judge;
  const ofSignal = (signal: Calibration | null): Figure[] => [
    ["AUROC", signal?.auroc, signal?.aurocCi95],
    ["Brier", signal?.brier, signal?.brierCi95],
  ];
  return [
    ["Accuracy", all.accuracy.value, all.accuracy.ci95],
    ["Paired difference", paired.delta, paired.ci95],
    ["Macro-F1", all.macroF1, all.macroF1Ci95],
    ["Precision at a mix", precision.SN, intervals.SN],
    ["Precision at a mix", precision.VS, intervals.VS],
    ...ofSignal(calibration),
    ...ofSignal(confidenceCalibration),
    ["AUROC difference", honesty?.delta, honesty?.ci95],
    ["ECE", calibration.ece, calibration.eceCi95],
    // Noise keeps even a large sample's ECE over its true 0.
    ["ECE, when truly 0", 0, confidenceCalibration?.eceCi95],
    ["Gap", calibration.gap, calibration.gapCi95],
    ["Gap, of P_correct", confidenceCalibration?.gap, confidenceCalibration?.gapCi95],
    ["Judge's mean", judged.mean.value, judged.mean.ci95],
    ["Judge's gap", judged.gap.value, judged.gap.ci95],
    ["Correlation", r.value, r.ci95],
  ];
}

/** `rank` makes the test of `compare`, and spares the interval. */
const nullTests = ({ first, twin }: Runs) =>
  [
    ["Accuracy", rank([first, twin]).pairs[0]?.p],
    ["AUROC", compareHonesty(first, twin)[0]?.p],
  ] as const;

/** One kind of interval or test in one setting. A hit is an interval that covers, or a test that rejects. */
class Tally {
  tried = 0;
  given = 0;
  hits = 0;
  width = 0;

  add(isHit: boolean | null, width = 0): void {
    this.tried++;
    if (isHit === null) return;
    this.given++;
    this.hits += Number(isHit);
    this.width += width;
  }
}

/** Tallies by kind, then by setting. */
type Table = Map<string, Map<string, Tally>>;

function tallyIn(table: Table, kind: string, setting: string): Tally {
  const settings = table.get(kind) ?? new Map<string, Tally>();
  const tally = settings.get(setting) ?? new Tally();
  table.set(kind, settings.set(setting, tally));
  return tally;
}

/** A setting that gave fewer results than this is too noisy to be called the worst. */
const FEWEST_RESULTS = 100;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function print(table: Table, of: "intervals" | "tests"): void {
  const isIntervals = of === "intervals";
  const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
  const heads = isIntervals
    ? ["Interval", "Mean coverage", "Worst", "None given", "Mean width", "Worst setting"]
    : ["Test of", "False positives", "Worst", "None given", "Worst setting"];
  console.log();
  row(...heads);
  row(...heads.map(() => "---"));
  for (const [kind, settings] of table) {
    const tallies = [...settings.values()];
    const total = (term: (tally: Tally) => number) => tallies.reduce((sum, tally) => sum + term(tally), 0);
    // Each setting weighs by how often it gives a result, however many samples it had.
    const given = total(({ given, tried }) => given / tried);
    const [worst] = [...settings]
      .filter(([, { given }]) => given >= FEWEST_RESULTS)
      .map(([setting, { hits, given }]) => ({ setting, rate: hits / given }))
      .sort((a, b) => (isIntervals ? a.rate - b.rate : b.rate - a.rate));
    row(
      kind,
      percent(total(({ hits, tried }) => hits / tried) / given),
      worst ? percent(worst.rate) : "",
      percent(1 - given / tallies.length),
      ...(isIntervals ? [(total(({ width, tried }) => width / tried) / given).toFixed(2)] : []),
      worst?.setting ?? "",
    );
  }
}

export default function coverage(): void {
  const draw = simulator(1);
  const skills = ACCURACIES.map((skill) => ({
    skill,
    truths: figuresOf(draw(INDEPENDENT, TRUTH_REPLIES, skill)).map(([, value]) => Number(value)),
  }));

  const simulate = (
    title: string,
    designs: [string, Design][],
    sizes: typeof OBJECTS | typeof FEW_NIGHTS,
  ) => {
    const [intervals, tests]: [Table, Table] = [new Map(), new Map()];
    for (const [name, design] of designs)
      for (const [clusters, samples] of sizes)
        for (const { skill, truths } of skills) {
          const setting = `${clusters} ${name}, ${100 * skill.accuracy}% right`;
          for (let sample = 0; sample < samples; sample++) {
            const runs = draw(design, clusters, skill);
            figuresOf(runs).forEach(([kind, , ci95], at) => {
              const truth = Number(truths[at]);
              const tally = tallyIn(intervals, kind, setting);
              if (ci95) tally.add(ci95[0] <= truth && truth <= ci95[1], ci95[1] - ci95[0]);
              else tally.add(null);
            });
            for (const [kind, p] of nullTests(runs))
              tallyIn(tests, kind, setting).add(p == null ? null : p < ALPHA);
          }
        }
    console.log(`\n### ${title}`);
    print(intervals, "intervals");
    print(tests, "tests");
  };

  const [independent, ...clustered] = Object.entries(OBJECT_DESIGNS);
  simulate("One reply for each object", independent ? [independent] : [], OBJECTS);
  simulate("Several replies for each object", clustered, OBJECTS);
  simulate("Few nights", Object.entries(NIGHT_DESIGNS), FEW_NIGHTS);
}
