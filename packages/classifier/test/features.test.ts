// A user's classifier holds thresholds on features by name. To measure something else, add a feature with another name.
import { hash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { panelsOf } from "@aab/imaging";
import { surveyNamed } from "@aab/surveys";
import { packetsInFile } from "@aab/surveys/packets";
import { hasRealData, realData, workspaceRoot } from "@aab/testkit";
import { expect, it } from "vitest";
import { featureNames, featuresNamed, valuesOf } from "../src/features/index.ts";
import { Sighting } from "../src/features/sighting.ts";

const FIXTURE = join(workspaceRoot, "fixtures/format-1-nights");
const released = JSON.parse(readFileSync(join(FIXTURE, "features.json"), "utf8"));

/** For each survey and feature, a hash of its values in these files' alerts. */
async function measured(patterns) {
  const values = {};
  for (const file of globSync(patterns).sort()) {
    for await (const { alert } of packetsInFile(file)) {
      const { survey, stamps } = alert;
      const names = featureNames(survey, "packet");
      const seen = new Sighting(alert, panelsOf(stamps, stamps, surveyNamed(survey).layout));
      valuesOf(featuresNamed(survey, names), seen).forEach((value, at) => {
        values[`${survey} ${names[at]}`] += ` ${value.toPrecision(6)}`;
      });
    }
  }
  return Object.fromEntries(
    Object.entries(values).map(([name, all]) => [name, hash("sha256", all).slice(0, 12)]),
  );
}

it("every released feature measures what it did", async () => {
  expect(await measured(join(FIXTURE, "packets/*"))).toMatchObject(released.simulated);
});

it.skipIf(!hasRealData)("and does so on real alerts", async () => {
  expect(await measured([realData("ztf/packets/*"), realData("lsst/packets/*")])).toMatchObject(
    released.real,
  );
});
