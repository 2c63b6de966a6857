import { DrawingThreads } from "@aab/imaging/threads";
import type { DatasetBuilder } from "../folder/builder.ts";
import { BadAlertError, type PreparedAlert, prepare, type SourceAlert } from "../folder/prepare.ts";

/** What a source yields: an alert, or what was wrong in its place. One bad alert does not end an import. */
export type Found = { where: string; alert: SourceAlert } | Skipped;

export interface Skipped {
  where: string;
  problem: string;
}

export type Outcome = "added" | "duplicate" | Skipped;
type Drawn = { where: string; prepared: PreparedAlert } | Skipped;

/** Adds what a source finds, in its order, and says what became of each. Faults of the disk are thrown. */
export async function* addAll(
  builder: DatasetBuilder,
  source: AsyncIterable<Found> | Iterable<Found>,
): AsyncGenerator<Outcome> {
  const threads = new DrawingThreads();
  const draw = async (found: Found): Promise<Drawn> => {
    if ("problem" in found) return { where: found.where, problem: found.problem };
    const { where, alert } = found;
    return prepare(alert, builder.style, threads.render).then(
      (prepared) => ({ where, prepared }),
      ({ message }: BadAlertError) => ({ where, problem: message }),
    );
  };
  const waiting: Promise<Drawn>[] = [];
  try {
    for await (const found of source) {
      waiting.push(draw(found));
      await threads.collect();
      for (const drawn of waiting.splice(0, waiting.length - threads.window + 1))
        yield keep(builder, await drawn);
    }
    for (const drawn of waiting) yield keep(builder, await drawn);
  } finally {
    await threads.close();
  }
}

async function keep(builder: DatasetBuilder, drawn: Drawn): Promise<Outcome> {
  if ("problem" in drawn) return drawn;
  try {
    return (await builder.keep(drawn.prepared)) ? "added" : "duplicate";
  } catch (error) {
    if (error instanceof BadAlertError) return { where: drawn.where, problem: error.message };
    throw error;
  }
}

/** For alerts that were made or chosen here, of which none may be skipped. */
export async function addEvery(
  builder: DatasetBuilder,
  alerts: AsyncIterable<SourceAlert> | Iterable<SourceAlert>,
  onProgress?: (done: number) => void,
): Promise<void> {
  async function* found() {
    for await (const alert of alerts) yield { where: alert.oid, alert };
  }
  for await (const outcome of addAll(builder, found())) {
    if (typeof outcome === "object") throw new Error(outcome.problem);
    onProgress?.(builder.size);
  }
}
