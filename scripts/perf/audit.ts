import { hasRealData, hubFilesOf, realData, type Scratch } from "@aab/testkit";
import { measureCli, show } from "./measure.ts";

export default async function audit(scratch: Scratch): Promise<void> {
  const dataset = async (...how: string[]) => {
    const out = scratch.path();
    await measureCli(scratch, "dataset", ...how, "--out", out);
    return out;
  };
  const measure = async (what: string, target: string, dir: string) => {
    const { cpuSeconds, peakMb } = await measureCli(scratch, "audit", dir);
    show(what, `${cpuSeconds.toFixed(1)} s of CPU, ${peakMb.toFixed(0)} MB`, target);
  };

  if (hasRealData) {
    const official = await dataset("import", realData("benchmark/manifest_benchmark_final.csv"));
    await measure("The official manifest", "20 s", official);
  }
  await measure("1,500 simulated alerts, with images", "", await dataset("simulate", "--count", "1500"));

  const large = await dataset("simulate", "--count", "20000");
  await measure("20,000 simulated alerts, with images", "20 s", large);
  const [manifest = ""] = Object.values(hubFilesOf(large));
  const fieldsOnly = await dataset("import", scratch.file("manifest.csv", manifest));
  await measure("Their fields alone", "20 s", fieldsOnly);
}
