import { answerText, gradesText, hasRealData, realData, type Scratch, startModelServer } from "@aab/testkit";
import { measureCli, show } from "./measure.ts";

const CONDITIONS = {
  "no evidence": [],
  "a light curve and catalogues": ["--context", "lightcurve,catalogues"],
  "two tool calls": ["--tools"],
};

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
  } finally {
    await server.close();
  }
}
