// Which alert each answer is about.
import { compareText, someOf } from "@aab/core";
import type { Dataset, DatasetAlert } from "@aab/datasets/folder";
import { IdIndex, looksRounded } from "@aab/tables";
import type { GivenAnswer } from "./answer.ts";

/** Its `repeat` counts from 0. */
export type Matched = GivenAnswer & { alert: DatasetAlert; repeat: number };

function alertsNamed(
  answers: readonly GivenAnswer[],
  { alerts, survey }: Dataset,
): (readonly DatasetAlert[])[] {
  const [index, byId] = [
    new IdIndex(alerts),
    new Map(alerts.map((alert) => [alert.id.toLowerCase(), alert])),
  ];
  // A Rubin alert is shown under its own ID, which a harness then calls the object's.
  const byShown = Map.groupBy(alerts, (alert) => survey.shownId(alert));
  const isRounded = (key: "id" | "oid" | "candid") => looksRounded(answers.map((answer) => answer[key]));
  const rounded = { oid: isRounded("oid"), candid: isRounded("candid") };
  const byName = { oid: isRounded("id"), candid: isRounded("id") };
  return answers.map(({ id, oid, candid, where }) => {
    const own = byId.get(id.toLowerCase());
    if (own) return [own];
    if (!candid && byShown.has(oid)) return byShown.get(oid) ?? [];
    // Beside a proper ID, a column called `id` may only number the rows.
    if (oid || candid) return index.find({ oid, candid: candid || null }, rounded, () => where);
    if (!id) throw new Error(`${where} names no alert. Give its oid or its candid, or remove it.`);
    const named = index.find({ oid: id, candid: null }, byName, () => where);
    return named.length > 0 || !/^\d/.test(id)
      ? named
      : index.find({ oid: "", candid: id }, byName, () => where);
  });
}

/** One answer for each alert and repeat, in the order of their IDs. A reply stands over a failure of the same request. */
export function matched(answers: readonly GivenAnswer[], dataset: Dataset): Matched[] {
  const found = alertsNamed(answers, dataset);
  const nameOf = ({ id, oid, candid }: GivenAnswer) => [oid, candid].filter(Boolean).join(" ") || id;
  const unknown = new Set(answers.filter((_, at) => found[at]?.length === 0).map(nameOf));
  if (unknown.size > 0)
    throw new Error(
      `${dataset.dir} lacks ${someOf([...unknown])}. Import against the dataset that was asked about, or remove those rows.`,
    );
  const standing = new Map<string, Matched>();
  answers.forEach((answer, at) => {
    const [alert, another] = found[at] as [DatasetAlert, ...DatasetAlert[]];
    if (another)
      throw new Error(
        `${dataset.dir} has several alerts of ${nameOf(answer)}, and ${answer.where} does not say which was asked. Add its candid.`,
      );
    const repeat = answer.repeat ?? 0;
    const key = `${repeat} ${alert.id}`;
    const earlier = standing.get(key);
    if (earlier?.reply && answer.reply && earlier.reply.text !== answer.reply.text)
      throw new Error(
        `${earlier.where} and ${answer.where} have two different replies for ${nameOf(answer)}. Keep one, or number them in a column called repeat.`,
      );
    if (!earlier?.reply) standing.set(key, { ...earlier, ...answer, alert, repeat });
  });
  const sorted = [...standing.values()].sort(
    (a, b) =>
      compareText(a.alert.oid, b.alert.oid) || compareText(a.alert.id, b.alert.id) || a.repeat - b.repeat,
  );
  const byAlert = [...Map.groupBy(sorted, ({ alert }) => alert).values()];
  const numbers = [...new Set(sorted.map(({ repeat }) => repeat))].sort((a, b) => a - b);
  // If no alert has every number, the column may only count the rows.
  const areRepeats = byAlert.some((own) => own.length === numbers.length);
  return byAlert.flatMap((own) =>
    own.map((answer, at) => ({ ...answer, repeat: areRepeats ? numbers.indexOf(answer.repeat) : at })),
  );
}
