import { cronbachAlpha } from "./cronbach.ts";
import { linearFit } from "./fit.ts";
import { correlation } from "./inference/correlation.ts";
import { ratio } from "./inference/proportion.ts";
import { gradeFault } from "./record-faults.ts";
import { checkEach } from "./shape.ts";
import { mean, sum } from "./summary.ts";

/** How many characters of one text a rater gave each mark. */
export interface MarkedText {
  field: string;
  characters: number;
  correct: number;
  partly: number;
  flawed: number;
}

/** One rater's grade of one model's rationale for one alert. */
export interface Grade {
  rater: string;
  id: string;
  /** As in a `ScoreRecord`. */
  cluster?: string | undefined;
  model: string;
  /** Null where the rater marked the text and gave no grade. */
  grade: number | null;
  /** The model's mean self-score for the same text. */
  selfScore?: number | null;
  marks?: readonly MarkedText[];
}

/** Shares of all of one field's characters. */
type MarkShares = { field: string; characters: number } & Record<
  "correct" | "partly" | "flawed" | "unmarked",
  number | null
>;

/** The paper's Appendix H. */
export interface GradeScore {
  rationales: number;
  raters: number;
  /** Over the `alphaRationales` that every rater graded. */
  alpha: number | null;
  alphaRationales: number;
  /** Of each rationale's mean grade with its self-score. With one cluster, as in the paper, `p` speaks of that alone. */
  correlation: { n: number; r: number | null; p: number | null; clusters?: number | undefined };
  models: { model: string; rationales: number; humanMean: number | null; selfScore: number | null }[];
  /** All models together, over the raters who marked any text. */
  marks: MarkShares[];
  /** The same for each model, with how many readings (one rater, one rationale) are behind it. A stored review may lack it. */
  marksByModel?: ({ model: string; readings: number } & MarkShares)[] | undefined;
}

export function scoreGrades(all: readonly Grade[]): GradeScore {
  checkEach(all, "Grade", gradeFault);
  if (new Set(all.map(({ rater, id, model }) => JSON.stringify([rater, id, model]))).size < all.length)
    throw new RangeError("A rater has two grades for one rationale. Keep one.");
  const grades = all.flatMap(({ grade, ...rest }) => (grade === null ? [] : { ...rest, grade }));
  const read = readByMarkers(all);
  const raters = [...new Set(grades.map(({ rater }) => rater))].sort();
  const rationales = [...Map.groupBy(grades, ({ id, model }) => JSON.stringify([id, model])).values()].map(
    (given) => ({
      given,
      model: given[0]?.model ?? "",
      cluster: given[0]?.cluster ?? given[0]?.id,
      human: mean(given.map(({ grade }) => grade)),
      self: mean(given.flatMap(({ selfScore }) => selfScore ?? [])),
    }),
  );
  const complete = rationales.filter(({ given }) => given.length === raters.length);
  const points = rationales.flatMap(({ cluster, self: x, human: y }) =>
    x === null || y === null ? [] : { cluster, x, y },
  );
  const { n, r, p } = linearFit(points);
  const clusters = new Set(points.map(({ cluster }) => cluster)).size;
  return {
    rationales: rationales.length,
    raters: raters.length,
    alpha: cronbachAlpha(
      complete.map(({ given }) => raters.map((name) => given.find(({ rater }) => rater === name)?.grade)),
    ),
    alphaRationales: complete.length,
    correlation: { n, r, p: clusters > 1 && clusters < n ? correlation(points).p : p, clusters },
    models: [...Map.groupBy(rationales, ({ model }) => model)]
      .map(([model, theirs]) => ({
        model,
        rationales: theirs.length,
        humanMean: mean(theirs.flatMap(({ human }) => human ?? [])),
        selfScore: mean(theirs.flatMap(({ self }) => self ?? [])),
      }))
      .sort((a, b) => (b.humanMean ?? 0) - (a.humanMean ?? 0) || (a.model < b.model ? -1 : 1)),
    marks: markShares(read),
    marksByModel: [...Map.groupBy(read, ({ model }) => model)]
      .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
      .flatMap(([model, theirs]) =>
        markShares(theirs).map((shares) => ({ model, readings: theirs.length, ...shares })),
      ),
  };
}

/** Marking is optional, so a rater who never marked says nothing by leaving a text bare. */
function readByMarkers(grades: readonly Grade[]): Grade[] {
  const hasMarks = ({ marks = [] }: Grade) =>
    marks.some((text) => text.correct + text.partly + text.flawed > 0);
  const markers = new Set(grades.filter(hasMarks).map(({ rater }) => rater));
  return grades.filter(
    (given) => hasMarks(given) || (markers.has(given.rater) && given.marks && given.grade !== null),
  );
}

function markShares(grades: readonly Grade[]): MarkShares[] {
  const texts = grades.flatMap(({ marks = [] }) => marks);
  return [...Map.groupBy(texts, ({ field }) => field)].map(([field, marked]) => {
    const total = (key: Exclude<keyof MarkedText, "field">) => sum(marked.map((text) => text[key]));
    const [characters, correct, partly, flawed] = [
      total("characters"),
      total("correct"),
      total("partly"),
      total("flawed"),
    ];
    const share = (count: number) => ratio(count, characters);
    return {
      field,
      characters,
      correct: share(correct),
      partly: share(partly),
      flawed: share(flawed),
      unmarked: share(characters - correct - partly - flawed),
    };
  });
}
