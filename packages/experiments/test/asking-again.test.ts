import { readdirSync } from "node:fs";
import { errorResponse, folderContents, SIMULATED_SET } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { estimateSuite, runSuite } from "../src/index.ts";
import { askServer, scratch, startServer } from "./setup.ts";

const askAgain = ["unparsable"];
const startJunkServer = () => startServer({ reply: () => "No idea." });

describe("a command that buys nothing leaves the run as it was", () => {
  it.each([
    ["the ceiling", { maxCost: 0.1 }],
    ["a bad key", {}, () => errorResponse(401, "Bad key.")],
    ["a bad key, and a higher limit", { limit: 9 }, () => errorResponse(401, "Bad key.")],
    ["Ctrl-C", { stop: AbortSignal.abort() }],
  ])("after %s", async (_cause, more, intercept) => {
    const server = await startJunkServer();
    const { dir, score } = await askServer(server, { limit: 5 });
    const before = folderContents(dir);
    server.options.intercept = intercept;
    const stopped = await askServer(server, { limit: 5, out: dir, askAgain, ...more });
    expect([stopped.stopReason, stopped.score, folderContents(dir)]).toEqual([
      expect.any(String),
      score,
      before,
    ]);
  });
});

it.each([0, 2])(
  "a suite whose second model stopped after %i replies is finished, and no more is chosen",
  async (served) => {
    const [a, b, runs] = [await startJunkServer(), await startJunkServer(), scratch.path()];
    const models = [a, b].map((server, index) => ({
      model: `openai/m${index}`,
      baseUrl: server.baseUrl("openai"),
    }));
    const config = { dataset: SIMULATED_SET, runs, limit: 5, concurrency: 1, models };
    const options = { overrides: { askAgain } };
    await runSuite(config);
    b.options.intercept = ({ index }) => (index >= 5 + served ? errorResponse(402, "No credit.") : undefined);
    for (const _time of [1, 2]) expect((await runSuite(config, options)).complete).toBe(false);

    b.options.intercept = undefined;
    expect((await estimateSuite(config, options)).runs.map(({ requests }) => requests)).toEqual([
      0,
      5 - served,
    ]);
    const finished = await runSuite(config, options);
    expect(finished.runs.map(({ score }) => score.flags.askedAgain)).toEqual([
      { unparsable: 5 },
      { unparsable: 5 },
    ]);
    expect([finished.complete, a.requests.length, readdirSync(runs).length]).toEqual([true, 10, 2]);

    // Once it has ended, the same command is a new choice.
    expect((await runSuite(config, options)).runs.map(({ received }) => received)).toEqual([5, 5]);
  },
);
