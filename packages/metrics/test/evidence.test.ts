import { expect, it } from "vitest";
import { accuracyByWait, evidenceGain, toolUse } from "../src/index.ts";

const LABELS = ["SN", "SN", "AGN", "AGN"];
/** One character for each alert: right, wrong or pending. */
const runOf = (results, more = () => ({})) =>
  [...results].map((result, at) => ({
    id: `a${at}`,
    label: LABELS[at],
    predicted: result === "+" ? LABELS[at] : result === "-" ? "VS" : null,
    ...(result === "?" && { outcome: "pending" }),
    ...more(at),
  }));

it("gives a gain and its cost on the alerts that both runs answered", () => {
  const gain = evidenceGain(
    runOf("++++", (at) => ({ costUsd: at === 3 ? 99 : 5 })),
    runOf("+--?", () => ({ costUsd: 1 })),
  );
  expect(gain).toMatchObject({
    n: 3,
    delta: expect.closeTo(2 / 3),
    extraCostUsd: 4,
    costPerGainUsd: expect.closeTo(6),
  });
  expect([gain.perClass.SN.delta, gain.perClass.AGN.n, gain.perClass.VS.delta]).toEqual([0.5, 1, null]);
});

it("gives no cost where one is unknown, and no cost of a gain where there is none", () => {
  const priced = (results) => runOf(results, () => ({ costUsd: 1 }));
  expect(evidenceGain(runOf("++++"), priced("----")).extraCostUsd).toBeNull();
  expect(evidenceGain(priced("+---"), priced("++--")).costPerGainUsd).toBeNull();
});

it("lines up horizons on the alerts that all of them answered", () => {
  const waits = accuracyByWait([
    { days: 10, records: runOf("++++") },
    { days: 0, records: runOf("+--+") },
    { days: 3, records: runOf("++-?") },
  ]);
  expect(waits.map(({ days, accuracy: { k, n }, gain }) => [days, k, n, gain?.onlyFirst])).toEqual([
    [0, 1, 3, undefined],
    [3, 2, 3, 1],
    [10, 3, 3, 2],
  ]);
});

it("counts each tool's users and calls, and pairs them with a run that had none", () => {
  const calls = [["curve", "curve"], ["curve", "guess"], [], ["curve"]];
  const { byTool, unknown, none } = toolUse(
    runOf("++-?", (at) => ({ toolCalls: calls[at] })),
    ["curve", "look"],
    runOf("+-++"),
  );
  expect(byTool.curve).toMatchObject({
    used: { k: 2, n: 3 },
    calls: 3,
    accuracy: { value: 1 },
    gain: { n: 2, delta: 0.5 },
  });
  expect([byTool.look.accuracy.value, unknown.calls, none.gain.delta]).toEqual([null, 1, -1]);
});
