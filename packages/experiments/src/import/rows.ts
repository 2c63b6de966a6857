// Rows of answers, whether a table or JSON held them.
import { CANDID_HEADINGS, OBJECT_HEADINGS } from "@aab/catalogues";
import { ALERT_CLASSES, type AlertClass, type Reply, recordOf, replySchema } from "@aab/core";
import { classNamed, isBlank, type NamedRow, type NumberReader, numberReader } from "@aab/tables";
import { type GivenAnswer, type Maker, NO_DECODING, type Prediction, replyOfPrediction } from "./answer.ts";

const chanceHeadings = (name: string) => {
  const words = { SN: ["sn", "supernova"], VS: ["vs", "variable_star"], bogus: ["bogus", "artifact"] }[
    name
  ] ?? [name.toLowerCase()];
  return words.flatMap((word) => [
    ...["p", "prob", "proba", "probability"].flatMap((p) => [
      `${p}_${word}`,
      `${word}_${p}`,
      `${p}(${word})`,
    ]),
    `probabilities.${word}`,
    word,
  ]);
};

export const COLUMNS = {
  id: ["id"],
  oid: OBJECT_HEADINGS,
  candid: CANDID_HEADINGS,
  repeat: ["repeat"],
  // `label` and `class` may as well be the truth, so neither is taken for a prediction.
  predicted: ["predicted", "prediction", "predicted_class", "predicted_label", "pred"],
  text: ["text", "answer_text", "raw_text", "reply", "response", "completion"],
  probability: ["p_correct", "probability", "prob", "confidence"],
  ...recordOf(ALERT_CLASSES, chanceHeadings),
  label: ["target_class"],
  model: ["model"],
  error: ["error"],
  outcome: ["outcome"],
};
export type Column = keyof typeof COLUMNS;

export const NEEDED =
  "these columns: oid or candid; and predicted, or the reply's text, or each class's probability, such as p_SN";

export const hasNeeded = (has: (column: Column) => boolean): boolean =>
  (["id", "oid", "candid"] as const).some(has) &&
  (has("predicted") || has("text") || ALERT_CLASSES.filter(has).length > 1);

/** `reply` and `maker` are for a format that says more than these columns can. */
export type Row = NamedRow<Column> & { has(column: Column): boolean } & Partial<
    Pick<GivenAnswer, "first">
  > & {
    reply?: Reply | undefined;
    maker?: Maker | undefined;
  };

const withoutPercent = (cell: string) => cell.replace(/\s*%$/, "");

function chanceIn({ where, cells }: Row, column: Column, read: NumberReader): number | null {
  const cell = cells[column];
  const number = read(withoutPercent(cell));
  const chance = number && cell.endsWith("%") ? number / 100 : number;
  if (chance === undefined || (chance !== null && (chance < 0 || chance > 1)))
    throw new Error(
      `${where}: ${JSON.stringify(cell)} is not a probability. Give one from 0 to 1, or write it with %.`,
    );
  // A percentage must give the same number as its fraction.
  return chance && Number(chance.toPrecision(12));
}

/** Rounded probabilities may add up to a little under 1. */
const NEARLY_ALL = 0.95;

function predictionIn(row: Row, read: NumberReader): Prediction {
  const { where, cells } = row;
  const chances = recordOf(ALERT_CLASSES, (name) => chanceIn(row, name, read));
  const most = Math.max(...Object.values(chances).map((chance) => chance ?? -1));
  const [likeliest, tied] = ALERT_CLASSES.filter((name) => chances[name] === most);
  const named: AlertClass | null | undefined = isBlank(cells.predicted) ? null : classNamed(cells.predicted);
  if (named === undefined)
    throw new Error(
      `${where}: ${JSON.stringify(cells.predicted)} is not a class. Use ${ALERT_CLASSES.join(", ")}, or leave it blank for no answer.`,
    );
  const [absent, sum] = [
    ALERT_CLASSES.filter((name) => !row.has(name)),
    ALERT_CLASSES.reduce((all, name) => all + (chances[name] ?? 0), 0),
  ];
  if (!row.has("predicted") && absent.length > 0 && most >= 0 && sum < NEARLY_ALL)
    throw new Error(
      `${where}: its probabilities add up to only ${Number(sum.toPrecision(3))}, and there is no column ${absent.map((name) => `p_${name}`).join(" or ")}. Rename the column that has the rest, or add one called predicted.`,
    );
  const predicted = row.has("predicted") ? named : tied ? null : (likeliest ?? null);
  return { predicted, probability: (predicted && chances[predicted]) ?? chanceIn(row, "probability", read) };
}

/** A model by its ID alone. */
export function modelNamed(id: string): Maker["model"] {
  const api = /^gpt-/.test(id)
    ? "openai"
    : /^claude-/.test(id)
      ? "anthropic"
      : /^gemini-/.test(id)
        ? "google"
        : "compatible";
  return { api, id, provider: null };
}

export function answersIn(rows: readonly Row[], path: string): GivenAnswer[] {
  const numbers = rows.flatMap(({ cells }) => [
    cells.probability,
    ...ALERT_CLASSES.map((name) => cells[name]),
  ]);
  const read = numberReader(numbers.map(withoutPercent).filter(Boolean), path);
  // Beside a class, words with no JSON anywhere are a comment on it, and no model's reply.
  const hasReplies = rows.some(({ cells }) => /\{\s*"/.test(cells.text));
  return rows.map((row) => {
    const { where, cells, first } = row;
    const given = (column: Column) => (isBlank(cells[column]) ? "" : cells[column]);
    const hasError = !/^(|false|no|0([.,]0+)?)$/i.test(given("error"));
    // A request may fail part of the way through its text, but then it names no class.
    const isMessage = !/^([-+\d.,e]+|true|yes|ok|success)$/i.test(cells.error);
    if (hasError && ((["predicted", ...ALERT_CLASSES] as const).some(given) || (given("text") && !isMessage)))
      throw new Error(
        `${where} has both an answer and the error ${JSON.stringify(cells.error)}. If its request failed, remove the answer. Otherwise rename that column.`,
      );
    const hasFailed = hasError || cells.outcome === "pending";
    const hasClass = row.has("predicted") || ALERT_CLASSES.some(row.has);
    const isPrediction = !row.reply && hasClass && (!hasReplies || given("text") === "");
    if (!/^(\d+([.,]0+)?)?$/.test(given("repeat")))
      throw new Error(`${where}: ${JSON.stringify(cells.repeat)} is not the number of a repeat.`);
    const replyOf = () =>
      isPrediction
        ? replyOfPrediction(predictionIn(row, read))
        : replySchema.parse({ text: row.written("text") });
    const model = given("model");
    return {
      where,
      ...{ id: given("id"), oid: given("oid"), candid: given("candid") },
      repeat: given("repeat") ? Number.parseInt(cells.repeat, 10) : null,
      label: given("label") || null,
      reply: hasFailed ? null : (row.reply ?? replyOf()),
      isPrediction,
      maker: row.maker ?? (model ? { model: modelNamed(model), decoding: NO_DECODING, host: null } : null),
      ...(first && { first }),
    };
  });
}
