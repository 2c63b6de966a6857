import { answerText } from "@aab/testkit";
import { expect, it } from "vitest";
import { importRun } from "../src/index.ts";
import { askSecondPass, askServer, dataset, scratch, startServer } from "./setup.ts";

const FIRST = "Classify it.\n=== user message ===\nObject ID: {{oid}}\n{{fields}}\nGo.\n";
const SECOND =
  "=== second-pass system message ===\nLook again.\n=== second-pass user message ===\nYou said {{first_answer}}\nWell?\n";
const DOUBTED = answerText("SN", { scores: [3, 3, 3] });
const file = (text) => scratch.file("prompt.txt", text);
const doubting = () => startServer({ reply: () => DOUBTED });

it("sends a file's messages in both passes, and ranks each wording apart", async () => {
  const server = await doubting();
  const { dir, loaded } = await askServer(server, { prompt: file(FIRST), limit: 1 });
  const prompt = file(FIRST + SECOND);
  expect((await askServer(server, { prompt, limit: 1, out: dir })).loaded.info.identity).toBe(
    loaded.info.identity,
  );
  const own = await askSecondPass(server, dir, { prompt, count: 1 });
  const ours = await askSecondPass(server, dir, { count: 1 });
  const control = await askSecondPass(server, dir, { prompt, count: 1, control: true });

  const { text } = server.requests[0];
  expect(text).toMatch(/^Object ID: \w+\n- fid: \d\n(- .*\n){18}Go\.$/);
  expect(server.requests.map((request) => [request.system, request.text])).toEqual([
    ["Classify it.", text],
    ["Classify it.\n\nLook again.", `${text}\n\nYou said ${DOUBTED}\nWell?`],
    [expect.stringMatching(/^Classify it\.\n\n# Second look/), `${text}\n\nYour first answer:\n${DOUBTED}`],
    ["Classify it.", text],
  ]);
  expect(own.score.cohort).not.toBe(ours.score.cohort);
  expect([own.remarks, ours.remarks, control.remarks]).toEqual([
    [],
    [expect.stringContaining("adds our second-pass wording")],
    [],
  ]);
});

it("refuses a second pass whose file has other first messages than the run's", async () => {
  const server = await doubting();
  const { dir } = await askServer(server, { limit: 1 });
  await expect(askSecondPass(server, dir, { prompt: file(FIRST + SECOND) })).rejects.toThrow(
    "other messages",
  );
  const { score } = await askSecondPass(server, dir, { prompt: file(SECOND) });
  expect([score.replies, score.variant.ownPrompt]).toEqual([1, expect.any(String)]);
});

it("takes both passes' wording from the file after an imported run", async () => {
  const row = { oid: dataset.alerts[0].oid, raw_text: DOUBTED, model: "gpt-5.4", max_tokens: 2000 };
  const imported = scratch.file("r.jsonl", `${JSON.stringify(row)}\n`);
  const { dir } = await importRun({ file: imported, dataset, out: scratch.path(), toolVersion: "0" });
  const server = await doubting();
  const { remarks } = await askSecondPass(server, dir, { prompt: file(FIRST + SECOND), count: 1 });
  expect([server.requests[0].system, remarks]).toEqual(["Classify it.\n\nLook again.", []]);
});
