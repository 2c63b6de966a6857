import { alertFromPacket } from "@aab/surveys";
import { answerText } from "@aab/testkit";
import { packet } from "@aab/testkit/packets";
import { expect, it } from "vitest";
import {
  firstPass,
  loadRun,
  loadRunWithReplies,
  packetSource,
  planFirstPass,
  runExperiment,
  scoreRun,
} from "../src/index.ts";
import { dataset, run, scratch } from "./setup.ts";

it("asks about a program's own source of alerts, and resumes", async () => {
  const alerts = dataset.alerts.slice(0, 3);
  const plan = alerts.map(({ id, oid, label }) => ({
    id,
    oid,
    label,
    candid: null,
    truth: null,
    repeats: 1,
  }));
  const source = {
    survey: dataset.survey,
    alerts,
    inputsHash: "three alerts",
    dataset: {
      path: scratch.dir(),
      name: "mine",
      alerts: 3,
      simulated: true,
      official: false,
      labelSource: null,
    },
    open: () => ({ extend: () => ({ plan, wanted: plan }), view: (id) => dataset.view(dataset.alert(id)) }),
  };
  const out = scratch.path();
  const ask = async () => runExperiment(await planFirstPass({ model: "baseline/rules" }, source, { out }));
  expect([(await ask()).received, (await ask()).received]).toEqual([3, 0]);
  expect(scoreRun(loadRun(out))).toMatchObject({ replies: 3, complete: true, dataset: { name: "mine" } });

  // It takes the settings of any run, and not only those of a night.
  const settings = { model: "openai/gpt-5.4", name: "Mine", blind: true, batch: true };
  const planned = await planFirstPass(settings, source, { runs: scratch.path() });
  expect(planned).toMatchObject({ description: { name: "Mine [blind]" }, settings: { batch: true } });
});

it.each([{ limit: 1 }, { repeats: 2 }, { horizon: 5 }])(
  "refuses %j for packets, which would ignore it",
  async (given) => {
    const packets = packetSource({ survey: dataset.survey, dir: scratch.dir(), simulated: true, alerts: [] });
    const { description } = await planFirstPass({ model: "baseline/rules" }, packets);
    const options = { dataset: packets, settings: description, context: ["lightcurve"], toolVersion: "0" };
    expect(() => firstPass({ ...options, ...given })).toThrow(`\`${Object.keys(given)}\``);
  },
);

it("gives the same answers whether it holds them or reads them again", async () => {
  const { dir, loaded } = await run((oid) => (oid.endsWith("a") ? "No JSON." : answerText("VS")), {
    limit: 10,
  });
  const answersOf = ({ records, replyTo }) => records.map((record) => replyTo(record).parsed);
  expect(answersOf(loaded)).toEqual(answersOf(loadRunWithReplies(dir)));
  expect(answersOf(loaded).map(({ answer }) => answer?.predicted)).toContain("VS");
});

it("shows a model nothing of a broker's matches, and is the same run with them", async () => {
  const ask = async (columns) => {
    const alert = alertFromPacket(packet(1, columns));
    const alerts = [{ ...alert, id: alert.candid, load: () => alert }];
    const source = packetSource({ survey: dataset.survey, dir: scratch.dir(), simulated: true, alerts });
    const { prompts, loaded } = await run(undefined, {
      dataset: source,
      context: ["lightcurve", "catalogues"],
    });
    return [prompts.length, JSON.stringify(prompts), loaded.info.identity];
  };
  const plain = await ask({});
  expect(plain).toEqual([1, expect.stringContaining("ZTF99test1"), expect.anything()]);
  expect(await ask({ tns: "SN Ia-CSM", cdsxmatch: "Seyfert_1" })).toEqual(plain);
});
