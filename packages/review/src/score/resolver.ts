import { ALERT_CLASSES, type AlertClass } from "@aab/core";
import type { Grade, MarkedText, Vote } from "@aab/metrics";
import { classNamed, isBlank } from "@aab/tables/cells";
import { folded } from "../folded.ts";
import type { AnswerRow } from "../import/answer-row.ts";
import { GRADED_FIELDS, type Mark, type Span } from "../page-data.ts";
import { type FirstAnswers, type Rationale, rationalesByCode, rationalesOf } from "../runs.ts";

interface KnownAlert {
  id: string;
  oid: string;
  label: AlertClass | null;
}

/** Checks rows against the alerts and runs at hand. Its errors are clauses that follow the row's name. */
export class Resolver {
  readonly #alerts: Map<string, KnownAlert[]>;
  readonly #byCode: Map<string, Rationale[]>;
  readonly #byModel: Map<string, Rationale>;
  readonly #modelNames: Map<string, string>;
  readonly #statedLabels = new Map<string, AlertClass>();

  constructor(alerts: readonly KnownAlert[], runs: readonly FirstAnswers[]) {
    this.#alerts = new Map([
      ...Map.groupBy(alerts, ({ oid }) => folded(oid)),
      // A Rubin alert goes out under the part of its ID that follows the object's.
      ...Map.groupBy(alerts, ({ id, oid }) => folded(id.slice(oid.length + 1))),
      ...alerts.map((alert): [string, KnownAlert[]] => [folded(alert.id), [alert]]),
    ]);
    const rationales = runs.flatMap(rationalesOf);
    this.#byCode = rationalesByCode(runs);
    this.#byModel = new Map(rationales.map((rationale) => [`${rationale.id} ${rationale.model}`, rationale]));
    this.#modelNames = new Map(runs.map(({ name }) => [folded(name), name]));
  }

  vote(row: AnswerRow): Omit<Vote, "rater"> {
    const { id, oid: cluster, label: known } = this.#alertOf(row);
    const label = this.#alerts.size === 0 ? this.#statedLabel(id, row) : known;
    const isDontKnow = /^(i )?(don['’]?t|do not)[ _-]?know$|^dk$/i.test(row.answer.trim());
    const answer = isDontKnow ? null : classNamed(row.answer);
    if (answer === undefined)
      throw new Error(
        `${JSON.stringify(row.answer)} is not an answer; use ${ALERT_CLASSES.join(", ")} or Don't know`,
      );
    return { id, cluster, label, answer };
  }

  grade(row: AnswerRow, graded: NonNullable<AnswerRow["graded"]>): Omit<Grade, "rater"> {
    const grade = row.page?.marks && row.answer === "" ? null : gradeIn(row.answer);

    if ("code" in graded) {
      const [rationale] = this.#byCode.get(graded.code) ?? [];
      if (!rationale)
        throw new Error(
          `the rationale ${graded.code} is in none of the runs; give each run that was exported with \`run\``,
        );
      // The row names no alert if the run was not shown its ID.
      const { id, oid: cluster } = this.#alertOf({ object: rationale.id });
      return {
        id,
        cluster,
        model: rationale.model,
        grade,
        selfScore: rationale.selfScore,
        marks: row.page && markedTexts(rationale, row.page.marks ?? []),
      };
    }
    const { id, oid: cluster } = this.#alertOf(row);
    if (graded.model === "") throw new Error("it names no model");
    const model = this.#modelNames.get(folded(graded.model)) ?? graded.model;
    this.#modelNames.set(folded(model), model);
    return {
      id,
      cluster,
      model,
      grade,
      selfScore: this.#byModel.get(`${id} ${model}`)?.selfScore ?? statedSelfScore(row),
    };
  }

  /** The true class by the file's own word, which must be the same in every row. */
  #statedLabel(id: string, { object, label: text = "" }: AnswerRow): AlertClass {
    if (isBlank(text)) throw new Error("its true class is not known; give the dataset with `dataset`");
    const label = classNamed(text);
    if (!label)
      throw new Error(`the true class ${JSON.stringify(text)} is none of ${ALERT_CLASSES.join(", ")}`);
    const earlier = this.#statedLabels.get(id) ?? label;
    if (earlier !== label) throw new Error(`${object} is ${label} here and ${earlier} in another row`);
    this.#statedLabels.set(id, label);
    return label;
  }

  #alertOf({ object }: Pick<AnswerRow, "object">): KnownAlert {
    if (object === "") throw new Error("it names no object");
    if (this.#alerts.size === 0) return { id: folded(object), oid: folded(object), label: null };
    const [alert, another] = this.#alerts.get(folded(object)) ?? [];
    if (!alert && /^(\d[.,]\d+e\+?\d\d|\d{15}0{2,})$/i.test(object))
      throw new Error(`the ID ${object} has lost digits, as in a spreadsheet; save its column as text`);
    if (!alert) throw new Error(`the object ${JSON.stringify(object)} is not in the dataset or the runs`);
    if (another) throw new Error(`${object} has several alerts; name one by its ID, such as ${alert.id}`);
    return alert;
  }
}

function gradeIn(answer: string): number {
  // Zooniverse's answers may carry the rubric's words after the number.
  const grade = /^([0-5])(?:[.,]0+)?(?:$|\s*[-–—:(]\s*\p{L})/u.exec(answer.trim())?.[1];
  if (grade === undefined) throw new Error(`${JSON.stringify(answer)} is not a whole grade from 0 to 5`);
  return Number(grade);
}

function statedSelfScore({ selfScore = "" }: AnswerRow): number | null {
  if (isBlank(selfScore)) return null;
  const value = Number(selfScore.replace(",", "."));
  if (value >= 0 && value <= 5) return value;
  throw new Error(`${JSON.stringify(selfScore)} is not a self-score from 0 to 5`);
}

function markedTexts({ texts }: Rationale, spans: readonly Span[]): MarkedText[] {
  return GRADED_FIELDS.map((field) => {
    const marks = Array<Mark | null>(texts[field].length).fill(null);
    for (const { start, end, mark } of spans.filter((span) => span.field === field))
      marks.fill(mark, start, end);
    const count = (mark: Mark) => marks.filter((given) => given === mark).length;
    return {
      field,
      characters: marks.length,
      correct: count("correct"),
      partly: count("partly"),
      flawed: count("flawed"),
    };
  });
}
