import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { folderContents, readLines } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { defaultFolderName, identityOf, RunWriter, readRun } from "../src/index.ts";
import { askWith, description, planOf, scratch, storedReplies } from "./setup.ts";

const answer = () => undefined;

describe("identity", () => {
  it("ignores the name, the tool's version, the host and the labels", () => {
    const other = {
      ...description,
      name: "x",
      toolVersion: "9",
      host: "h",
      dataset: { ...description.dataset, labelSource: "y" },
    };
    expect(defaultFolderName(other)).toBe(`model-${identityOf(description)}`);
  });
  it.each([
    ["model", { model: { ...description.model, id: "other" } }],
    ["decoding", { decoding: { ...description.decoding, temperature: 0 } }],
    ["prompt", { prompt: { system: "other", user: "u" } }],
    ["variant", { variant: { ...description.variant, blind: true } }],
    ["dataset", { inputsHash: "other" }],
  ])("refuses another %s in the same folder, and changes nothing", async (word, change) => {
    const { dir } = await askWith(answer);
    const before = folderContents(dir);
    await expect(RunWriter.open(dir, { ...description, ...change }, () => [])).rejects.toThrow(
      `another ${word}`,
    );
    expect(folderContents(dir)).toEqual(before);
  });
  it("makes a safe folder name of any model ID", () => {
    expect(
      defaultFolderName({ ...description, model: { ...description.model, id: "org/..\\a b:4B" } }),
    ).toMatch(/^a-b-4b-[0-9a-f]{12}$/);
  });
});

describe("resuming", () => {
  it("asks only for what is missing, and leaves four files", async () => {
    const { dir } = await askWith(answer, { count: 2 });
    expect((await askWith(answer, { dir, count: 3 })).calls).toEqual(["a2"]);
    expect(readdirSync(dir).sort()).toEqual(["attempts.jsonl", "plan.jsonl", "replies.jsonl", "run.json"]);
  });

  it.each([
    ["a torn last line", 20, ["a2"]],
    ["a last line that lacks only its end", 1, []],
  ])("mends %s", async (_, lost, askedAgain) => {
    const { dir } = await askWith(answer, { concurrency: 1 });
    const file = join(dir, "replies.jsonl");
    truncateSync(file, readFileSync(file).length - lost);
    expect(storedReplies(dir)).toHaveLength(3 - askedAgain.length);
    expect((await askWith(answer, { dir, count: 4, concurrency: 1 })).calls).toEqual([...askedAgain, "a3"]);
    expect(readLines(file).map(({ id }) => id)).toEqual(["a0", "a1", "a2", "a3"]);
  });

  it("keeps the bytes of a torn line, and says where", async () => {
    const { dir } = await askWith(answer, { count: 1 });
    const torn = Buffer.from('{"id":"a1","text":"paid é').subarray(0, -1);
    appendFileSync(join(dir, "replies.jsonl"), torn);
    const notices = [];
    await askWith(answer, { dir, onNotice: (notice) => notices.push(notice) });
    expect(readFileSync(join(dir, "replies.jsonl.torn")).subarray(0, -1)).toEqual(torn);
    expect([notices, storedReplies(dir).length]).toEqual([
      [expect.stringContaining("replies.jsonl.torn")],
      3,
    ]);
  });

  it.each([
    ["CR line ends", (text) => text.replaceAll("\n", "\r")],
    ["CRLF line ends and a byte-order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("loses nothing of files saved again with %s", async (_, save) => {
    const { dir } = await askWith(answer);
    for (const name of ["replies", "plan", "attempts"].map((name) => join(dir, `${name}.jsonl`)))
      writeFileSync(name, save(readFileSync(name, "utf8")));
    const { calls, replies } = await askWith(answer, { dir, count: 4 });
    expect([calls, replies.length]).toEqual([["a3"], 4]);
  });

  it("refuses replies that have lost their line ends", async () => {
    const { dir } = await askWith(answer);
    const file = join(dir, "replies.jsonl");
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("\n", " "));
    await expect(askWith(answer, { dir })).rejects.toThrow("holds several rows");
  });

  it("names damage in the middle and touches nothing", async () => {
    const { dir } = await askWith(answer);
    const file = join(dir, "replies.jsonl");
    writeFileSync(file, readFileSync(file, "utf8").replace("\n{", "\n"));
    const before = folderContents(dir);
    await expect(askWith(answer, { dir })).rejects.toThrow(/line 2 is not valid JSON.*delete it/);
    expect(folderContents(dir)).toEqual(before);
  });

  it("takes back replies that a full disk left in the spare file", async () => {
    const { dir, replies } = await askWith(answer, { count: 1 });
    writeFileSync(join(dir, "replies.spare"), `${JSON.stringify({ ...replies[0], id: "a1" })}\n     `);
    expect(storedReplies(dir)).toHaveLength(2);
    expect((await askWith(answer, { dir })).calls).toEqual(["a2"]);
    expect(readLines(join(dir, "replies.jsonl"))).toHaveLength(3);
  });

  it("counts a request's first reply only, and reads lines longer than a chunk", async () => {
    const text = "é".repeat(1_500_000);
    const { dir, replies } = await askWith(() => ({ text }), { count: 2 });
    appendFileSync(join(dir, "replies.jsonl"), `${JSON.stringify({ ...replies[0], text: "later" })}\n`);
    expect(storedReplies(dir).map((reply) => reply.text === text)).toEqual([true, true]);
  });
});

describe("the lock", () => {
  it("refuses a second writer", async () => {
    const dir = scratch.path();
    const first = await RunWriter.open(dir, description, () => planOf(1));
    await expect(RunWriter.open(dir, description, () => planOf(2))).rejects.toThrow("Another aab process");
    await first.close();
    expect(readRun(dir).plan).toHaveLength(1);
  });
  it("is taken over from a dead process", async () => {
    const { dir } = await askWith(answer, { count: 1 });
    mkdirSync(join(dir, ".lock"));
    utimesSync(join(dir, ".lock"), 1000, 1000);
    expect((await askWith(answer, { dir })).received).toBe(2);
  });
});

it.each(["notes.txt", "plan.jsonl"])("refuses a folder that holds the user's %s", async (name) => {
  await expect(askWith(answer, { dir: join(scratch.file(name, "x"), "..") })).rejects.toThrow(
    "holds other files",
  );
});
