import { addEvery, buildDataset } from "@aab/datasets";
import type { Glance } from "@aab/surveys";
import { answerText, gradesText, hasRealData, realData, type Scratch, startModelServer } from "@aab/testkit";
import { glancesIn } from "./copies.ts";
import { describeUse, measureCli, show } from "./measure.ts";

const CONDITIONS = {
  "no evidence": [],
  "a light curve and catalogues": ["--context", "lightcurve,catalogues"],
  "two tool calls": ["--tools"],
};

/** One object, seen daily. Like ZTF's, each packet has the last 30 days. */
async function oneLongCurve(out: string, count: number): Promise<void> {
  const [first] = await glancesIn(realData("ztf-catalogued/one-object"));
  const alert = (first as Glance).open();
  const pointOn = (day: number) =>
    ({
      mjd: 58_000.123456 + day,
      band: day % 2 ? "g" : "r",
      kind: "detection",
      flux: 90 + Math.sin(day),
      error: 2.5,
    }) as const;
  const alerts = Array.from({ length: count }, (_, day) => ({
    ...alert,
    label: null,
    candid: String(day + 1),
    mjd: pointOn(day).mjd,
    stamps: undefined,
    details: {
      ...alert.details,
      lightCurve: Array.from({ length: 30 }, (_, ago) => pointOn(day - 29 + ago)),
    },
  }));
  await buildDataset(out, async (builder) => {
    await addEvery(builder, alerts);
    return { name: "one object", source: { kind: "packets" }, simulated: true, labelSource: null };
  });
}

/** What evidence and a judge add to a run's own work. The server answers at once. */
export default async function evidence(scratch: Scratch): Promise<void> {
  if (!hasRealData) return;
  const calls = [{ name: "light_curve" }, { name: "look_at_stamp", arguments: { stamp: "science" } }];
  const server = await startModelServer({
    reply: ({ model, tools, turns }) =>
      model === "judge" ? gradesText(3) : tools.length > 0 && turns.length === 0 ? calls : answerText("SN"),
  });
  const at = (model: string) => [
    "--model",
    `compatible/${model}`,
    "--base-url",
    server.baseUrl("compatible"),
    "--json",
  ];
  try {
    for (const [survey, packets] of Object.entries({ ZTF: "ztf-catalogued", Rubin: "lsst/packets" })) {
      const dataset = scratch.path();
      const { alerts } = JSON.parse(
        (await measureCli(scratch, "dataset", "import", realData(packets), "--out", dataset, "--json"))
          .stdout,
      );
      const time = async (what: string, ...args: string[]) => {
        const out = scratch.path();
        const { cpuSeconds, peakMb } = await measureCli(scratch, ...args, "--out", out);
        show(
          `${alerts} ${survey} alerts, ${what}`,
          `${((1000 * cpuSeconds) / alerts).toFixed(1)} ms CPU each, ${peakMb.toFixed(0)} MB`,
        );
        server.requests.length = server.traffic.length = 0;
        return out;
      };
      for (const [what, flags] of Object.entries(CONDITIONS)) {
        const run = await time(what, "run", "--dataset", dataset, ...at("author"), ...flags);
        if (flags.length === 0) await time("a judge", "judge", run, ...at("judge"));
      }
    }
    for (const count of [1500, 3000, 6000]) {
      const dataset = scratch.path();
      await oneLongCurve(dataset, count);
      const flags = [
        "--context",
        "lightcurve",
        "--without",
        "image",
        "--limit",
        "20",
        "--out",
        scratch.path(),
      ];
      const used = await measureCli(scratch, "run", "--dataset", dataset, ...at("author"), ...flags);
      show(`20 alerts of one object that has ${count}, with light curves`, describeUse(used), "in step");
    }
  } finally {
    await server.close();
  }
}
