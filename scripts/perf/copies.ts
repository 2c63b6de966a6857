// Real alerts, copied with no decoding, so that a large night takes seconds to make.
import { readdirSync } from "node:fs";
import type { Alert, Glance } from "@aab/surveys";
import { glancesInFile } from "@aab/surveys/packets";
import { Funnel } from "@aab/triage/funnel";

export async function glancesIn(dir: string): Promise<Glance[]> {
  const glances: Glance[] = [];
  for (const name of readdirSync(dir).sort())
    for await (const found of glancesInFile(`${dir}/${name}`))
      if ("alert" in found) glances.push(found.alert);
  return glances;
}

export function copyOf(glance: Glance, changes: Partial<Glance>, days = 0): Glance {
  const open = (): Alert => {
    const alert = glance.open();
    const lightCurve = alert.details.lightCurve.map((point) => ({ ...point, mjd: point.mjd + days }));
    return { ...alert, candid: String(changes.candid), details: { ...alert.details, lightCurve } };
  };
  return { ...glance, ...changes, mjd: glance.mjd + days, open };
}

/** The same alert, as the only one of its own object. */
export const elsewhere = (at: number, count: number): Partial<Glance> => ({
  candid: String(1e18 + 1024 * at),
  oid: `ZTF99x${at}`,
  ra: (at * 137.508) % 360,
  dec: (at / count) * 100 - 25,
});

/** Returns how many were kept. */
export async function screenInto(out: string, count: number, make: (at: number) => Glance): Promise<number> {
  const funnel = await Funnel.open(out, false, {});
  for (let at = 0; at < count; at++) {
    funnel.take({ where: "copies", alert: make(at) }, "copies");
    if (at % 2000 === 0) await funnel.writer.flush();
  }
  await funnel.writer.close();
  return funnel.writer.tally.kept.size;
}
