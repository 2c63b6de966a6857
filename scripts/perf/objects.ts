// Making a list must stay in step with the alerts behind it, however they fall into objects.
import { readdirSync, rmSync } from "node:fs";
import type { Alert, Glance } from "@aab/surveys";
import { glancesInFile } from "@aab/surveys/packets";
import { hasRealData, realData, type Scratch } from "@aab/testkit";
import { Funnel } from "@aab/triage/funnel";
import { measureCli, show } from "./measure.ts";

const CANDIDATES_IN = 50;

async function glancesIn(dir: string): Promise<Glance[]> {
  const glances: Glance[] = [];
  for (const name of readdirSync(dir).sort())
    for await (const found of glancesInFile(`${dir}/${name}`))
      if ("alert" in found) glances.push(found.alert);
  return glances;
}

/** Decodes nothing, so that a million alerts take seconds to make. */
function copyOf(glance: Glance, changes: Partial<Glance>, days = 0): Glance {
  const open = (): Alert => {
    const alert = glance.open();
    const lightCurve = alert.details.lightCurve.map((point) => ({ ...point, mjd: point.mjd + days }));
    return { ...alert, candid: String(changes.candid), details: { ...alert.details, lightCurve } };
  };
  return { ...glance, ...changes, mjd: glance.mjd + days, open };
}

async function list(
  scratch: Scratch,
  what: string,
  count: number,
  make: (at: number) => Glance,
): Promise<void> {
  const out = scratch.path();
  const funnel = await Funnel.open(out, false, {});
  for (let at = 0; at < count; at++) {
    funnel.take({ where: what, alert: make(at) }, what);
    if (at % 2000 === 0) await funnel.writer.flush();
  }
  const { size } = funnel.writer.tally.kept;
  await funnel.writer.close();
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
        candid: String(1e18 + 1024 * at),
        oid: `ZTF99x${at}`,
        ra: (at * 137.508) % 360,
        dec: (at / count) * 100 - 25,
        ...(at % CANDIDATES_IN > 0 && { fields: negative }),
      }),
    );
  for (const count of [500, 5000])
    await list(scratch, "alerts of one object", count, (at) =>
      copyOf(seen(0), { candid: String(at + 1) }, at / 100),
    );
}
