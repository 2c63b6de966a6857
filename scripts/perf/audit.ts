import { hasRealData, realData, type Scratch } from "@aab/testkit";
import { measureCli, show } from "./measure.ts";

export default async function audit(scratch: Scratch): Promise<void> {
  const [official, simulated] = [scratch.path(), scratch.path()];
  await measureCli(scratch, "dataset", "simulate", "--count", "1500", "--out", simulated);
  show(
    "1,500 simulated alerts, with images",
    `${(await measureCli(scratch, "audit", simulated)).wallSeconds.toFixed(1)} s`,
  );
  if (!hasRealData) return;
  await measureCli(
    scratch,
    "dataset",
    "import",
    realData("benchmark/manifest_benchmark_final.csv"),
    "--out",
    official,
  );
  show(
    "The official manifest",
    `${(await measureCli(scratch, "audit", official)).wallSeconds.toFixed(1)} s`,
    "20 s",
  );
}
