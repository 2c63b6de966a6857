import { Journal, type StoredReply } from "@aab/runner/folder";
import { modelRunsIn } from "./opinions.ts";

export interface Purchases {
  /** Alerts that any model has replied about, and requests that may have been billed with no reply. */
  count: number;
  /** The alerts and the objects on which this model has given its opinion. */
  answered: Set<string>;
  settled: Set<string>;
  /** The candids of the conversations that it has begun, which are counted already. */
  begun: Set<string>;
}

/** Read from the runs, so that no restart can forget one. */
export function purchasesIn(dir: string, model: string | undefined): Purchases {
  const purchases: Purchases = { count: 0, answered: new Set(), settled: new Set(), begun: new Set() };
  for (const run of modelRunsIn(dir)) {
    const replies: Pick<StoredReply, "id" | "costUsd">[] = [];
    const journal = new Journal(run.dir, run.info.manySteps, ({ id, costUsd }) =>
      replies.push({ id, costUsd }),
    );
    const paid = [...replies, ...journal.setAside];
    const { unsettled, unpriced } = journal.spending;
    const unanswered = Math.max(
      0,
      unsettled + unpriced - paid.filter(({ costUsd }) => costUsd === null).length,
    );
    purchases.count += new Set(paid.map(({ id }) => id)).size + unanswered;
    if (run.info.name !== model) continue;
    for (const { id } of replies) purchases.begun.add(id);
    for (const { id, oid } of run.plan.filter(({ id }) => journal.isFinished({ id, repeat: 0 }))) {
      purchases.answered.add(id);
      purchases.settled.add(oid);
    }
  }
  return purchases;
}
