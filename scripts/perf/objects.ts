// Making a list must stay in step with the alerts behind it, however they fall into objects.
import { rmSync } from "node:fs";
import type { Glance } from "@aab/surveys";
import { hasRealData, realData, type Scratch } from "@aab/testkit";
import { copyOf, elsewhere, glancesIn, screenInto } from "./copies.ts";
import { measureCli, show } from "./measure.ts";

const CANDIDATES_IN = 50;

async function list(
  scratch: Scratch,
  what: string,
  count: number,
  make: (at: number) => Glance,
): Promise<void> {
  const out = scratch.path();
  const size = await screenInto(out, count, make);
  const { cpuSeconds, peakMb } = await measureCli(scratch, "shortlist", out, "--out", out);
  show(
    `aab shortlist: ${count} ${what}, ${size} kept`,
    `${cpuSeconds.toFixed(1)} s of CPU, ${peakMb.toFixed(0)} MB`,
    "in step",
  );
  rmSync(out, { recursive: true });
}

export default async function objects(scratch: Scratch): Promise<void> {
  if (!hasRealData) return;
  const event = await glancesIn(realData("ztf-catalogued/one-object"));
  const seen = (at: number) => event[at % event.length] as Glance;
  const negative = { ...seen(0).fields, isdiffpos: "f" };
  for (const count of [100_000, 1_000_000])
    await list(scratch, "alerts of as many objects", count, (at) =>
      copyOf(seen(at), {
        ...elsewhere(at, count),
        ...(at % CANDIDATES_IN > 0 && { fields: negative }),
      }),
    );
  for (const count of [500, 5000])
    await list(scratch, "alerts of one object", count, (at) =>
      copyOf(seen(0), { candid: String(at + 1) }, at / 100),
    );
}
