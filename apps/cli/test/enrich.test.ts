import { readFileSync, writeFileSync } from "node:fs";
import { CLASS_NAMES, folderContents, startBrokerServer, startXmatchServer } from "@aab/testkit";
import { expect, it, onTestFinished } from "vitest";
import { expectCleanFailure, workspace } from "./setup.ts";

it("enriches through a kill, and the audit, the report and a bundle have the evidence", async () => {
  const rows = Array.from({ length: 20 }, (_, at) => ({ oid: `ZTF${at}`, ra: 100 + at, kind: at % 2 }));
  const seen = (day) => ({ candid: "1", mjd: 60000 + day, fid: 1, magpsf: 19, sigmapsf: 0.1, isdiffpos: 1 });
  const broker = await startBrokerServer(
    rows.map(({ oid, kind }) => ({ oid, verdicts: [], detections: kind ? [seen(0), seen(5)] : [seen(0)] })),
  );
  const xmatch = await startXmatchServer({
    "I/355/gaiadr3": rows.map(({ ra, kind }) => ({ RAJ2000: ra, DEJ2000: 2, Plx: 5 * kind })),
    "II/328/allwise": [],
  });
  onTestFinished(() => Promise.all([broker.close(), xmatch.close()]));
  const { aab, json, path, start, ageLocks } = workspace({});
  const lines = rows.map(({ oid, ra, kind }) => `${oid},${ra},2,19,60000,${CLASS_NAMES[kind]}`);
  writeFileSync(path("m.csv"), ["oid,ra,dec,magpsf,firstmjd,label", ...lines].join("\n"));
  await json("dataset", "import", "m.csv", "--label-kind", "spectra", "--out", "set");
  const enrich = ["dataset", "enrich", "set", "--api-url", broker.origin, "--xmatch-url", xmatch.url];

  expectCleanFailure(await aab("audit", "set", "--horizon", "5"), /do not reach a --horizon of 5 days/);

  const { child, ended } = start([...enrich, "--concurrency", "1"]);
  broker.intercept = () => (broker.urls.length === 8 && child.kill("SIGKILL") ? "stall" : undefined);
  await ended;
  ageLocks();
  expect(await json(enrich)).toMatchObject({
    failures: [],
    sources: [{ lookedUp: 13, found: 20 }, { found: 20 }, { found: 0 }],
  });
  expect(broker.urls).toHaveLength(21);
  expect((await aab("dataset", "show", "set")).stdout).toMatch(/Gaia DR3 +matches within 5″.* 20 +yes/);
  expectCleanFailure(await aab(enrich, "--catalogue", "vizier:II/246/out"), /Give the day with --released/);

  expect((await json("audit", "set")).shortcuts).toMatchObject({
    lightCurve: { value: 0.5 },
    catalogues: { value: 1 },
  });
  const { stdout } = await aab("audit", "set", "--horizon", "5", "--out", "audit.json");
  expect(stdout).toMatch(/Labels: from spectra.*Forest on the light curve \(\+5 d\) +100/s);
  await json("run", "--dataset", "set", "--model", "baseline/rules", "--without", "image", "--out", "run");
  await json("report", "run", "--audit", "audit.json", "--out", "site");
  expect(readFileSync(path("site/index.html"), "utf8")).toContain("away in set (+5 d)");
  await json("bundle", "run", "--out", "bundle");
  expect(folderContents(path("bundle/datasets/set/evidence"))).toEqual(folderContents(path("set/evidence")));
});
