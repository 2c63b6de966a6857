import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderContents, hubFilesOf, Scratch, SIMULATED_SET, startHubServer } from "@aab/testkit";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { openDataset } from "../src/index.ts";
import { pullDataset } from "../src/remote/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const source = openDataset(SIMULATED_SET);
const FILES = hubFilesOf(SIMULATED_SET);
const [MANIFEST, , SECOND] = Object.keys(FILES);

async function hubOf(files = FILES, limit = undefined) {
  const server = await startHubServer(files, limit);
  onTestFinished(server.close);
  return {
    server,
    pull: (out = scratch.path()) => pullDataset({ out, hubUrl: server.origin, waitStepMs: 1, attempts: 3 }),
  };
}

it("keeps montages byte for byte, asks once for each file, and then not again", async () => {
  const others = Object.fromEntries(
    Array.from({ length: 1100 }, (_, index) => [`other/${index}.txt`, Buffer.from("x")]),
  );
  const { server, pull } = await hubOf({ ...others, ...FILES });
  const dataset = await pull();
  for (const [index, alert] of dataset.alerts.entries()) {
    expect(dataset.montage(alert).equals(source.montage(source.alerts[index]))).toBe(true);
    expect([alert.label, alert.metadata]).toEqual([
      source.alerts[index].label,
      source.alerts[index].metadata,
    ]);
  }
  await pull(dataset.dir);
  expect([dataset.alerts.length, server.resolved.length]).toEqual([50, 51]);
});

it("mends a damaged copy", async () => {
  const { pull } = await hubOf();
  const dataset = await pull();
  const whole = folderContents(dataset.dir);
  writeFileSync(join(dataset.dir, dataset.alerts[0].montage), "damaged");
  expect(folderContents((await pull(dataset.dir)).dir)).toEqual(whole);
});

it("gets everything through a tight rate limit", async () => {
  const { pull } = await hubOf(FILES, { requests: 30, seconds: 1 });
  expect((await pull()).alerts).toHaveLength(50);
});

it.each([
  ["not the listed", SECOND, (bytes) => bytes.subarray(1)],
  ["listed hash", SECOND, (bytes) => Buffer.from(bytes).reverse()],
  ["listed hash", MANIFEST, (bytes) => Buffer.from(bytes.toString().replace(",SN,", ",VS,"))],
])("refuses a file that is %s, and resumes to the same dataset", async (message, path, damage) => {
  const { server, pull } = await hubOf();
  const out = scratch.path();
  server.intercept = (asked) => (asked === path ? { body: damage(FILES[path]) } : undefined);
  await expect(pull(out)).rejects.toThrow(message);
  expect(() => openDataset(out)).toThrow("unfinished");
  server.intercept = undefined;
  expect(folderContents((await pull(out)).dir)).toEqual(folderContents((await pull()).dir));
});

it("names a missing montage before it downloads any", async () => {
  const { [SECOND]: _missing, ...rest } = FILES;
  const { server, pull } = await hubOf(rest);
  await expect(pull()).rejects.toThrow(`no montage for ${source.alerts[1].oid}`);
  expect(server.resolved).toEqual([MANIFEST]);
});

it("lets no name from the server write outside the folder", async () => {
  const png = readFileSync(join(SIMULATED_SET, source.alerts[0].montage));
  const { pull } = await hubOf({
    [MANIFEST]: Buffer.from("oid,fid\n..\\..\\x,1\n"),
    "stamps_llm_updated/SN/..\\..\\x/montage.png": png,
  });
  const out = scratch.path();
  await expect(pull(out)).rejects.toThrow("not usable");
  expect(
    Object.keys(folderContents(join(out, ".."))).filter((file) => !file.startsWith("out/.unfinished/")),
  ).toEqual([]);
  expect(existsSync(join(out, "dataset.json"))).toBe(false);
});
