import { expect, it } from "vitest";
import { firstByLimit } from "../src/stored/limit.ts";
import { dataset, run } from "./setup.ts";

const idsOf = (entries) => entries.map(({ id }) => id).sort();

it("names the alerts that a fresh run with that limit asks about", async () => {
  const { loaded } = await run(undefined, { limit: 15 });
  expect(idsOf(firstByLimit(dataset.alerts.toReversed(), 15))).toEqual(idsOf(loaded.plan));
});

it("a lower limit on a longer run means those alerts too", async () => {
  const { dir } = await run();
  const { loaded, prompts } = await run(undefined, { out: dir, limit: 15, repeats: 2 });
  const repeated = loaded.plan.filter(({ repeats }) => repeats === 2);
  expect(idsOf(repeated)).toEqual(idsOf(firstByLimit(dataset.alerts, 15)));
  expect(prompts).toHaveLength(15);
});
