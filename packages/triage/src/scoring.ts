// The first stage on the machine's other cores. Reading and cutting stay on one, since they take far less.
import { messageOf } from "@aab/core";
import { type AvroRecord, type Glance, PacketFault } from "@aab/surveys";
import { entryBeside, Threads } from "@aab/threads";
import type { Screen, Screened } from "./screen.ts";

/** What is wrong with an alert, as a clause. */
export interface Damage {
  problem: string;
  kind: PacketFault["kind"] | undefined;
}

export type ScoringData = Pick<Screen, "settings" | "screening">;

export interface ScoringJob {
  record: AvroRecord;
  isWatched: boolean;
}

export function orDamage<Result>(screen: () => Result): Result | Damage {
  try {
    return screen();
  } catch (error) {
    const kind = error instanceof PacketFault ? error.kind : undefined;
    return { problem: messageOf(error).replace(/\.$/, ""), kind };
  }
}

export class ScoringThreads extends Threads<ScoringJob, Screened | Damage> {
  constructor(
    { settings, screening }: Screen,
    { count, doneFirst = 150 }: { count?: number; doneFirst?: number } = {},
  ) {
    const data: ScoringData = { settings, screening };
    super({ entry: entryBeside(import.meta.url, "scoring-thread"), data, count, doneFirst });
  }

  /** Null if the caller is to score it. */
  score({ record }: Glance, isWatched: boolean): Promise<Screened | Damage> | null {
    if (!record) return null;
    return this.offer(() => ({ record: { ...record, bytes: new Uint8Array(record.bytes) }, isWatched }));
  }
}
