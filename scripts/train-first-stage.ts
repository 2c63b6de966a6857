// Trains the shipped ZTF weights, and prints the figures of docs/triage/classifier.md. Build before, and again after.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { CLI_PATH, hasRealData, realData, Scratch, warnWithoutRealData, workspaceRoot } from "@aab/testkit";

const WEIGHTS = join(workspaceRoot, "packages/classifier/src/ztf.weights.json");
/** Not the default, so that a newcomer's simulated alerts are not ones that it was trained on. */
const SIMULATION_SEED = "20261";

const aab = (...words: string[]) =>
  execFileSync(process.execPath, [CLI_PATH, ...words], {
    stdio: "inherit",
  });

warnWithoutRealData();
if (!hasRealData) process.exit(1);
const scratch = new Scratch();
try {
  const real = Object.entries({ "ztf-catalogued": "spectra and catalogues", ztf: "classifier" }).map(
    ([name, kind]) => {
      const out = scratch.path();
      const labels = ["--labels", realData(name, "labels.csv"), "--label-kind", kind];
      aab("dataset", "import", realData(name, "packets"), ...labels, "--name", name, "--out", out);
      return out;
    },
  );
  const simulated = scratch.path();
  aab(
    "dataset",
    "simulate",
    "--count",
    "500",
    "--seed",
    SIMULATION_SEED,
    "--name",
    "simulated",
    "--out",
    simulated,
  );
  const trained = scratch.path();
  aab("train", ...real, simulated, "--out", trained);
  copyFileSync(trained, WEIGHTS);
} finally {
  scratch.remove();
}
