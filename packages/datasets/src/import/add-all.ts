import { renderMontage } from "@aab/imaging";
import type { DatasetBuilder } from "../folder/builder.ts";
import { BadAlertError, prepare } from "../folder/prepare.ts";
import type { Found, Skipped } from "./found.ts";

/** Adds what a source finds, in its order, and says what became of each. Faults of the disk are thrown. */
export async function* addAll(
  builder: DatasetBuilder,
  source: AsyncIterable<Found>,
): AsyncGenerator<"added" | "duplicate" | Skipped> {
  for await (const found of source) {
    try {
      if ("problem" in found) yield found;
      else
        yield (await builder.keep(await prepare(found.alert, builder.style, renderMontage)))
          ? "added"
          : "duplicate";
    } catch (error) {
      if (!(error instanceof BadAlertError)) throw error;
      yield { where: found.where, problem: error.message };
    }
  }
}
