import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { alertFromPacket } from "@aab/surveys";
import { folderContents, Scratch, SIMULATED_SET } from "@aab/testkit";
import { container, packet } from "@aab/testkit/packets";
import { afterAll, describe, expect, it } from "vitest";
import {
  buildDataset,
  drawAlerts,
  evenByClass,
  importDataset,
  openDataset,
  sampleDataset,
} from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

function edited(change) {
  const dir = scratch.path();
  cpSync(SIMULATED_SET, dir, { recursive: true });
  const file = join(dir, "alerts.jsonl");
  writeFileSync(file, change(readFileSync(file, "utf8")));
  return dir;
}

describe("opening", () => {
  it("takes edited labels as new labels of the same inputs", () => {
    const before = openDataset(SIMULATED_SET).info;
    const dataset = openDataset(edited((text) => text.replaceAll('"label":"SN"', '"label":"VS"')));
    dataset.verify();
    expect(dataset.info.inputsHash).toBe(before.inputsHash);
    expect(dataset.info.labelsHash).not.toBe(before.labelsHash);
    expect(dataset.info.labelSource).toContain("edited");
  });

  it("notices changed fields, changed montages and lost lines", () => {
    expect(() => openDataset(edited((text) => text.replace('"ncovhist":', '"ncovhist":1'))).verify()).toThrow(
      "changed after",
    );
    expect(() => openDataset(edited((text) => text.slice(text.indexOf("\n") + 1)))).toThrow(
      "should list 50 alerts",
    );
    const swapped = openDataset(edited((text) => text));
    cpSync(join(swapped.dir, swapped.alerts[0].montage), join(swapped.dir, swapped.alerts[1].montage));
    expect(() => swapped.verify()).toThrow("changed after");
  });

  it("sends no file from outside the folder", () => {
    expect(() => openDataset(edited((text) => text.replace('"montages/', '"montages/../../')))).toThrow(
      "must name a file",
    );
    const dataset = openDataset(edited((text) => text));
    rmSync(join(dataset.dir, dataset.alerts[0].montage));
    symlinkSync(scratch.file("secret", "x"), join(dataset.dir, dataset.alerts[0].montage));
    expect(() => dataset.view(dataset.alerts[0])).toThrow("outside the dataset");
  });
});

describe("building", () => {
  const importInto = (out, numbers, labels) =>
    importDataset({
      path: scratch.file("a.avro", container(numbers.map((number) => packet(number)))),
      out,
      labels: labels && scratch.file("l.csv", `oid,label\n${labels}`),
    });

  it("gives a folder that works after a move, whatever the packets' order", async () => {
    const [{ dataset }, reversed] = [
      await importInto(scratch.path(), [1, 2]),
      await importInto(scratch.path(), [2, 1]),
    ];
    const moved = scratch.path();
    renameSync(dataset.dir, moved);
    openDataset(moved).verify();
    expect(folderContents(moved)).toEqual(folderContents(reversed.dataset.dir));
  });

  it("lets a dataset grow or be relabelled in place, but not shrink or lose labels", async () => {
    const out = scratch.path();
    await importInto(out, [1], "ZTF99test1,SN");
    await importInto(out, [1, 2], "ZTF99test1,VS");
    const before = folderContents(out);
    await expect(importInto(out, [1], "ZTF99test1,VS")).rejects.toThrow("would be dropped");
    await expect(importInto(out, [1, 2])).rejects.toThrow("without a label");
    expect(folderContents(out)).toEqual(before);
    expect(openDataset(out).alerts.map(({ label }) => label)).toEqual(["VS", null]);
  });

  it("keeps the old dataset standing while a new one's images are moved in", async () => {
    const out = scratch.path();
    const path = scratch.file("a.avro", container([packet(1), packet(2)]));
    const { dataset } = await importDataset({ path, out });
    // A folder in a stamp's place makes the move fail half way.
    const stamp = join(out, dataset.alerts[1].stamps.science);
    rmSync(stamp);
    mkdirSync(stamp);
    await expect(importDataset({ path, out })).rejects.toThrow();
    expect(openDataset(out).isIntact()).toBe(true);
  });

  it("lets one of two builds into a folder finish, and tells the other", async () => {
    const out = scratch.path();
    const path = scratch.file("a.avro", container([packet(1)]));
    let second;
    await buildDataset(out, async (builder) => {
      await builder.add({ ...alertFromPacket(packet(2)), label: null });
      second = await importDataset({ path, out }).catch((error) => error);
      return { source: { kind: "test" }, simulated: false, labelSource: null };
    });
    expect(second.message).toContain(`Another aab process is writing ${out}`);
    expect(openDataset(out).isIntact()).toBe(true);
    expect(readdirSync(out)).not.toContain(".unfinished");
  });

  it.each([
    ["ENOSPC", "is full"],
    ["EROFS", "read-only"],
    ["EACCES", "permission"],
  ])("explains %s, and leaves nothing behind", async (code, cause) => {
    const out = scratch.path();
    await expect(
      buildDataset(out, () => Promise.reject(Object.assign(new Error(code), { code }))),
    ).rejects.toThrow(cause);
    expect(existsSync(out)).toBe(false);
  });

  it("refuses a folder of other files", async () => {
    await expect(importInto(join(scratch.file("thesis.tex", "x"), ".."), [1])).rejects.toThrow(
      "holds other files",
    );
  });
});

it("draws by class from the classes that a dataset has, and names one that has run short", () => {
  const whole = ["SN", "SN", "AGN", "AGN", null].map((label, at) => ({ id: `a${at}`, label }));
  expect(drawAlerts(whole, { perClass: 1 }, 1).map(({ label }) => label)).toEqual(["SN", "AGN"]);
  expect(() => drawAlerts(whole.slice(2), { perClass: 1 }, 1, whole)).toThrow("only 0 SN");
});

it("orders classes in turns, evening out those already taken, with the unlabelled last", () => {
  const items = ["a", "a", null, "a", "b", "b"].map((label) => ({ label }));
  expect(evenByClass(items).map(({ label }) => label)).toEqual(["a", "b", "a", "b", "a", null]);
  expect(evenByClass(items, [{ label: "a" }]).map(({ label }) => label)).toEqual([
    "b",
    "a",
    "b",
    "a",
    "a",
    null,
  ]);
});

it("is not built again over labels that were edited", async () => {
  const out = scratch.path();
  const build = () => sampleDataset(openDataset(SIMULATED_SET), { count: 5, seed: 1, out });
  await build();
  const file = join(out, "alerts.jsonl");
  const text = readFileSync(file, "utf8").replace('"label":"SN"', '"label":"VS"');
  writeFileSync(file, text);
  await expect(build()).rejects.toThrow("whose labels have been edited");
  expect(readFileSync(file, "utf8")).toBe(text);
});
