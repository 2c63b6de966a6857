import { join } from "node:path";
import { DAY_MS, messageOf } from "@aab/core";
import type { Listing } from "@aab/triage";
import { checkSchemas, Funnel } from "@aab/triage/funnel";
import { type AccessOptions, parseAddress } from "./address.ts";
import { Follower } from "./follow.ts";
import { leftOpen, nightAt, nightsBefore } from "./nights.ts";
import { Shift, type ShiftOptions } from "./shift.ts";

export interface StreamOptions extends ShiftOptions, AccessOptions {
  /** kafka://HOST:PORT/TOPIC */
  source: string;
  /** Workers with one name share the stream, and each needs its own `out`. */
  group: string;
  out: string;
  schemas?: string | undefined;
  /** Ends once the group has had nothing to read for this many seconds. */
  untilIdle?: number | undefined;
  /** Each night gets its own folder in `out`, and its own opinions and ceiling. */
  nightly?: boolean | undefined;
}

/** Triages a Kafka stream as one worker of a group, until it is stopped or idle. Returns the last folder's list. */
export async function triageStream(options: StreamOptions): Promise<Listing> {
  const { source, group, out, schemas, untilIdle, nightly, now = Date.now, onNotice } = options;
  const address = parseAddress(source, options);
  if (!group?.trim())
    throw new Error(
      "A stream needs `group`: a name of your own, which workers that share the stream all give.",
    );
  if (nightly && options.night !== undefined)
    throw new Error("`nightly` always plans for tonight, so it cannot go with `night`.");
  checkSchemas(schemas);
  const follower = new Follower({
    address,
    group,
    schemas,
    idleMs: untilIdle === undefined ? undefined : 1000 * untilIdle,
    onNotice,
  });
  const stop = options.signals?.().stop ?? new AbortController().signal;

  /** Only last night is still worth a model's opinions. */
  async function endIfLeftOpen(night: string, isLatest: boolean): Promise<Listing | undefined> {
    const folder = leftOpen(join(out, night), { isLatest });
    if (!folder || stop.aborted) return undefined;
    const its = night === nightAt(now() - DAY_MS) ? options : { ...options, asking: undefined };
    const funnel = await Funnel.open(folder.dir, false, its, folder.info.screening);
    const end = async () => new Shift(funnel, follower, its).end(stop);
    return end().finally(() => funnel.writer.close());
  }

  // Earlier nights end beside the reading, since their model may take long.
  let earlier: Promise<unknown> = Promise.resolve();
  const report = (night: string, ending: Promise<Listing | undefined>) =>
    ending
      .then((listing) => listing && `Its page is ${listing.page}.`, messageOf)
      .then((outcome) => outcome && onNotice?.(`The night of ${night} is over. ${outcome}`));
  try {
    for (let isFirst = true; ; isFirst = false) {
      const night = nightAt(now());
      const follows = nightly
        ? nightsBefore(night, out)
            .slice(0, 1)
            .map((last) => join(out, last))
        : [];
      const funnel = await Funnel.open(nightly ? join(out, night) : out, false, { ...options, follows });
      if (nightly && isFirst)
        for (const [at, past] of nightsBefore(night, out).entries())
          earlier = earlier.then(() => report(past, endIfLeftOpen(past, at === 0)));
      const isOver = () => Boolean(nightly) && nightAt(now()) !== night;
      const over = Promise.withResolvers<void>();
      const work = async () => new Shift(funnel, follower, options).work(isOver, over.resolve, stop);
      const working = work().finally(() => funnel.writer.close());
      const result = await Promise.race([working, over.promise]);
      if (result) return result;
      const closing = report(night, working);
      earlier = earlier.then(() => closing);
    }
  } finally {
    await earlier;
  }
}
