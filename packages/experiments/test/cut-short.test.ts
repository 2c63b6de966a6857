import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { importDataset } from "@aab/datasets";
import { enrichDataset } from "@aab/datasets/enrich";
import { startBrokerServer } from "@aab/testkit";
import { asJson, rubinPacket } from "@aab/testkit/packets";
import { expect, it, onTestFinished } from "vitest";
import { askServer, scratch, startServer } from "./setup.ts";

it("resumes a run on light curves that were frozen cut short, and begins no other that would see them", async () => {
  const oid = "170028496585752657";
  const epoch = (mjd) => ({ candid: oid, mjd, band: 1, psfFlux: 500, psfFluxErr: 100 });
  const forced = Array.from({ length: 10 }, (_, night) => epoch(61095 + night));
  const broker = await startBrokerServer([
    { oid, verdicts: [], detections: [epoch(61094.25), epoch(61110), epoch(61140)], forced },
  ]);
  onTestFinished(broker.close);
  const path = scratch.file("a.json", asJson([rubinPacket(2)]));
  const { dataset: on } = await importDataset({ path, out: scratch.path() });
  await enrichDataset(on, { lightCurves: true, apiUrl: broker.origin });
  const server = await startServer();
  const settings = { on, context: ["lightcurve"], horizon: 20 };
  const { dir } = await askServer(server, settings);

  const list = join(on.dir, "evidence/sources.json");
  writeFileSync(list, readFileSync(list, "utf8").replace(/,\s*"allForced": true/, ""));
  expect(await askServer(server, { ...settings, out: dir })).toMatchObject({ received: 0, stopReason: null });
  await expect(askServer(server, settings)).rejects.toThrow(/only 10 forced points.*copy/);
  expect(await askServer(server, { ...settings, horizon: 0 })).toMatchObject({ received: 1 });
});
