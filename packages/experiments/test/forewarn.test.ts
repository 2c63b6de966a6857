import { answerText, SIMULATED_SET } from "@aab/testkit";
import { expect, it } from "vitest";
import { estimate, estimateSuite, planFirstPass, runExperiment, runSuite } from "../src/index.ts";
import { dataset, SPECS, scratch, startServer } from "./setup.ts";

/** Each notice about cost, with the number of requests that had been sent by then. */
function listener(server) {
  const heard = [];
  const onNotice = (message) => /cost|ceiling/.test(message) && heard.push([server.traffic.length, message]);
  return { heard, onNotice };
}

async function notices(entry, prices) {
  const server = await startServer();
  const { heard, onNotice } = listener(server);
  const baseUrl = server.baseUrl("openai");
  const context = { out: scratch.path(), prices };
  const experiment = await planFirstPass(
    { model: SPECS.openai, baseUrl, limit: 3, ...entry },
    dataset,
    context,
  );
  const figures = await estimate(experiment);
  // The second time, nothing is left to buy.
  for (const _ of [1, 2]) await runExperiment(experiment, { onNotice });
  expect(server.requests).toHaveLength(3);
  return { heard, figures };
}

it("says a dry run's figures once, before the first request", async () => {
  const { heard, figures } = await notices({});
  const [about, most] = [figures.estimatedUsd, figures.mostUsd].map((usd) => usd.toFixed(2));
  expect(heard).toEqual([
    [
      0,
      expect.stringContaining(
        `3 requests. Estimated cost: about $${about}, and at most $${most}. There is no ceiling`,
      ),
    ],
  ]);
});

it("says that a price is unknown", async () => {
  const { heard } = await notices({ model: "compatible/mine" });
  expect(heard).toEqual([[0, expect.stringMatching(/3 requests. Estimated cost: unknown.*no ceiling/)]]);
});

it("says nothing of a free model, or under a ceiling", async () => {
  expect((await notices({ model: "compatible/mine" }, { mine: { input: 0, output: 0 } })).heard).toEqual([]);
  expect((await notices({ maxCost: 100 })).heard).toEqual([]);
});

it("speaks for a whole suite, with its second passes and judges, before any run sends", async () => {
  const server = await startServer({ reply: () => answerText("SN", { scores: [1, 1, 1] }) });
  const at = (api) => ({ model: SPECS[api], baseUrl: server.baseUrl(api) });
  const suite = {
    dataset: SIMULATED_SET,
    runs: scratch.path(),
    limit: 2,
    models: [at("openai"), at("compatible"), { model: "baseline/rules", secondPass: false, judged: false }],
    secondPass: true,
    judge: at("anthropic"),
  };
  const { estimatedUsd } = await estimateSuite(suite);
  const { heard, onNotice } = listener(server);
  await runSuite(suite, { onNotice });
  expect(heard.map(([sent]) => sent)).toEqual(Array(7).fill(0));
  expect(heard.at(-1)[1]).toContain(`In all, for the 4 of 6 with a price: about $${estimatedUsd.toFixed(2)}`);
  expect(server.requests).toHaveLength(12);
});
