import { cpSync, rmSync } from "node:fs";
import { audit } from "@aab/baselines";
import { openDataset } from "@aab/datasets/folder";
import { execute, firstPass } from "@aab/experiments";
import { MISLED_BIAS, NO_STRATA } from "@aab/reporting";
import { answerText, folderContents, Scratch, SIMULATED_SET } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import { buildReport } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

async function runSaying(name, dataset) {
  const settings = {
    name,
    model: { api: "test", id: name, provider: null },
    decoding: { maxTokens: 9, temperature: null, reasoning: null, server: null },
  };
  const study = firstPass({ dataset, settings, toolVersion: "0", limit: 20 });
  const connect = async () => ({ complete: async () => ({ text: answerText(name) }) });
  return (await execute(study, { out: scratch.path(), connect })).dir;
}

it("says where it is hard on the first page and on each run's, with what is left to say it from", async () => {
  const folder = scratch.path();
  cpSync(SIMULATED_SET, folder, { recursive: true });
  const dataset = openDataset(folder);
  const runs = [await runSaying("SN", dataset), await runSaying("VS", dataset)];
  const audited = audit(dataset);
  const shown = (audits) => {
    const out = scratch.path();
    buildReport({ runs, out, audits });
    const pages = Object.entries(folderContents(out)).filter(([path]) => /^(index|run-.*)\.html$/.test(path));
    return ["first: the first detection", MISLED_BIAS, NO_STRATA].map(
      (words) => pages.filter(([, page]) => page.includes(words)).length,
    );
  };
  expect(shown([audited])).toEqual([3, 3, 0]);
  expect(shown([{ ...audited, predictions: undefined }])).toEqual([3, 0, 0]);
  rmSync(folder, { recursive: true });
  expect(shown([audited])).toEqual([0, 3, 3]);
});
