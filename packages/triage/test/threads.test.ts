import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hasRealData } from "@aab/testkit";
import { renamedPackets, renamedRubinPackets } from "@aab/testkit/real-packets";
import { expect, it, vi } from "vitest";
import { triage } from "../src/index.ts";
import { ScoringThreads } from "../src/scoring.ts";
import { Screen } from "../src/screen.ts";
import { decisionsIn, scratch } from "./night.ts";

const GZIP = Buffer.from([0x1f, 0x8b, 0x08]);

/** Both surveys' packets. Each fifth is there twice, and each seventh of ZTF's has a damaged stamp. */
function awkwardNight() {
  const dir = scratch.dir();
  // Both surveys' made-up candids count from the same number, so ZTF's begin after Rubin's.
  for (const [at, { bytes }] of [...renamedPackets(200, 40), ...renamedRubinPackets(40)].entries()) {
    if (at % 7 === 0 && at < 200) bytes.fill(0, bytes.indexOf(GZIP) + 100, bytes.indexOf(GZIP) + 400);
    for (const copy of at % 5 === 0 ? "ab" : "a") writeFileSync(join(dir, `${at}${copy}.avro`), bytes);
  }
  return dir;
}

it.skipIf(!hasRealData)("makes the same folder on two threads as on one", { timeout: 60_000 }, async () => {
  const sources = [awkwardNight()];
  const { out: plain } = await read(sources, 0, []);
  const saved = decisionsIn(plain)
    .flatMap(({ oid, stage }) => (stage === "cut" ? oid : []))
    .slice(0, 20);
  const scanned = [
    scratch.file("choices.csv", ["oid,decision", ...saved.map((oid) => `${oid},saved`)].join("\n")),
  ];
  const one = await read(sources, 0, scanned);

  // So small a night would be over before a thread had started.
  vi.spyOn(ScoringThreads.prototype, "collect").mockImplementation(async function () {
    await this.start();
    await sleep(1);
  });
  const offers = vi.spyOn(ScoringThreads.prototype, "score");
  const two = await read(sources, 1, scanned);
  expect(offers.mock.results.filter(({ value }) => value !== null).length).toBeGreaterThan(7);
  // A saved object's stamps are read though it is cut, so their damage shows.
  const lost = saved.filter((oid) => !one.watched.some(({ ids }) => ids.includes(oid)));
  expect(one.funnel.read + one.funnel.unreadable).toBe(240);
  expect([one.watched.length + lost.length, lost.length > 0]).toEqual([20, true]);
  expect(one.unreadable.map(({ oid }) => oid)).toEqual(expect.arrayContaining(lost));
  for (const file of ["decisions.jsonl", "candidates.bin", "unreadable.jsonl", "shortlist.json"])
    expect(readFileSync(join(two.out, file)).equals(readFileSync(join(one.out, file))), file).toBe(true);
});

it("leaves the scoring to the caller if its classifier has been replaced since", async () => {
  const shipped = readFileSync(new URL("../../classifier/src/ztf.weights.json", import.meta.url), "utf8");
  const classifier = scratch.file("classifier.json", shipped);
  const screen = new Screen({}, { classifier, simulated: false });
  const started = () => {
    const threads = new ScoringThreads(screen, { count: 1 });
    return threads.start().finally(() => threads.close());
  };
  await started();
  const other = JSON.parse(shipped);
  other.trees[0].values[0] += 1;
  writeFileSync(classifier, JSON.stringify(other));
  await expect(started()).rejects.toThrow("would score otherwise");
});

async function read(sources, count, scanned) {
  const out = scratch.path();
  return { out, ...(await triage({ sources, out, scanned, threads: { count, doneFirst: 0 } })) };
}
