import { readFileSync, writeFileSync } from "node:fs";
import { hasRealData, readLines, realData, startBrokerServer } from "@aab/testkit";
import { expect, it, onTestFinished } from "vitest";
import { workspace } from "./setup.ts";

it.skipIf(!hasRealData)(
  "builds a fair set from tables, audits it, and shows a run against both kinds of label",
  async () => {
    const { aab, json, path } = workspace();
    await json(
      "dataset",
      "import",
      realData("ztf/packets"),
      "--labels",
      realData("ztf/labels.csv"),
      "--out",
      "real",
    );
    const alerts = readLines(path("real/alerts.jsonl")).filter(
      ({ label }) => label === "AGN" || label === "VS",
    );
    const broker = await startBrokerServer(
      alerts.map(({ id, oid, candid, ra, dec, mjd }) => ({
        oid,
        ra,
        dec,
        verdicts: [{ class: "VS", probability: 0.9 }],
        detections: [{ candid, mjd, packet: readFileSync(realData("ztf/packets", `${id}.avro`)) }],
      })),
    );
    onTestFinished(broker.close);
    const rows = alerts.map(({ ra, dec, label }) => `${ra},${dec},${label === "AGN" ? "QSO" : "RR*"}`);
    writeFileSync(path("simbad.csv"), `ra,dec,otype\n${rows.join("\n")}`);

    const addresses = ["--api-url", broker.origin, "--avro-url", broker.origin];
    const built = await json(
      "dataset",
      "alerce",
      "--labels",
      "simbad.csv",
      "--per-class",
      "6",
      "--match-days",
      "10000",
      ...addresses,
      "--out",
      "fair",
    );
    expect(built).toMatchObject({
      classes: { AGN: 6, VS: 6 },
      labelKind: "catalogues",
      audit: { alerts: 12 },
    });

    await json("run", "--dataset", "fair", "--model", "baseline/rules", "--out", "run");
    expect((await aab("score", "run")).stdout).toMatch(/Labels: from catalogues; SIMBAD.*A and B +6 of 12/s);
    await json("report", "run", "--audit", "fair/audit.json", "--out", "site");
    const agreement = readFileSync(path("site/data/leaderboard-1/label-agreement.md"), "utf8");
    expect(agreement).toContain("6 of 12");
    expect(agreement).toContain("from catalogues");
    await json("export", "run");
    expect(readFileSync(path("replies.csv"), "utf8")).toMatch(/label_kind.*,catalogues,/s);
  },
);
