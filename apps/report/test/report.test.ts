import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { audit } from "@aab/baselines";
import { openDataset } from "@aab/datasets/folder";
import { execute, firstPass, readGivenLabels } from "@aab/experiments";
import { answerText, folderContents, HOSTILE_TEXT, Scratch, SIMULATED_SET } from "@aab/testkit";
import { afterAll, beforeAll, expect, it } from "vitest";
// The site's script exists only once it is built.
import { buildReport } from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const home = scratch.dir();
const at = (...path) => join(home, ...path);
const RUNS = ["plain", "hostile", "subset", "blind", "unfinished"];

async function makeRun(folder, name, reply, options = {}) {
  const settings = {
    name,
    model: { api: "test", id: folder, provider: null },
    decoding: { maxTokens: 9, temperature: null, reasoning: null, server: null },
  };
  const study = firstPass({ dataset: openDataset(at("set")), settings, toolVersion: "0", ...options });
  await execute(study, {
    out: at(folder),
    concurrency: 1,
    connect: async () => ({ complete: async () => ({ text: reply() }) }),
  });
}

beforeAll(async () => {
  cpSync(SIMULATED_SET, at("set"), { recursive: true });
  const says = () => answerText("SN");
  let asked = 0;
  await makeRun("plain", "plain", says);
  await makeRun("hostile", `=${HOSTILE_TEXT}`, () =>
    answerText("VS", { evidence: `=CMD() ${HOSTILE_TEXT}` }),
  );
  await makeRun("subset", "plain", says, { limit: 10 });
  await makeRun("blind", "plain", says, { blind: true });
  await makeRun("unfinished", "stopped", () => (++asked > 5 ? undefined : says()));
});

function build(root = home, names = RUNS, options = {}) {
  const out = options.out ?? scratch.path();
  const { notices } = buildReport({ runs: names.map((name) => join(root, name)), out, ...options });
  return { out, notices, files: folderContents(out), index: readFileSync(join(out, "index.html"), "utf8") };
}

it("keeps subsets, other protocols and unfinished runs apart, and says that the alerts are simulated", () => {
  const { index, files } = build();
  expect([...index.matchAll(/<h2>(.*?)<\/h2>/g)].map(([, title]) => title)).toEqual([
    "All 50 simulated alerts",
    "Also on this page",
    "Side by side",
    "10 of the 50 simulated alerts",
    "All 50 simulated alerts: blind",
  ]);
  expect(files["data/leaderboard-1/leaderboard.csv"]).not.toContain("stopped");
  expect(files["data/leaderboard-1/not-ranked.csv"]).toContain("stopped (unfinished: 45 pending)");
  expect(
    Object.keys(files).filter((path) => path.startsWith("data/") && !/simulated/i.test(files[path])),
  ).toEqual([]);
  expect(files["published.html"]).toBeUndefined();
});

it("opens with the finding", () => {
  expect(build().index).toMatch(
    /<h1>Results<\/h1><p class="finding">[^<]* is right 20\.0% of the time on 50 simulated alerts \(95% interval 11\.2% to 33\.0%\), where chance is 20\.0%\. That ties with plain/,
  );
});

it("gives each run an address of its own, whichever others are built with it", async () => {
  await makeRun("namesake", "plain", () => answerText("VS"));
  const pagesOf = (names) =>
    Object.keys(build(home, names).files).filter((path) => /^run-.*html$/.test(path));
  const [plain, namesake] = [pagesOf(["plain"]), pagesOf(["namesake"])];
  expect(pagesOf(["plain", "namesake"]).sort()).toEqual([...plain, ...namesake].sort());
  expect(plain).not.toEqual(namesake);
});

it("gives no two sections or runs one name, and no run the paper's", async () => {
  const ids = openDataset(at("set")).alerts.map(({ id }) => id);
  await makeRun("theirs", "paper/gpt-5.4-high", () => answerText("VS"), { limit: 10 });
  await makeRun("again", "plain", () => answerText("VS"), { limit: 10 });
  const plan = readFileSync(at("again/plan.jsonl"), "utf8");
  const unasked = ids.find((id) => !plan.includes(id));
  for (const file of ["plan.jsonl", "replies.jsonl", "attempts.jsonl"])
    writeFileSync(
      at("again", file),
      readFileSync(at("again", file), "utf8").replaceAll(JSON.parse(plan.split("\n")[0]).id, unasked),
    );
  const { files, index } = build(home, ["plain", "subset", "theirs", "again"]);
  const titles = Object.keys(files)
    .filter((path) => path.endsWith(".html"))
    .map((path) => /<title>(.*?)</.exec(files[path])[1]);
  const sections = [...index.matchAll(/<h2>(.*?)</g)].map(([, title]) => title);
  expect([new Set(titles).size, new Set(sections).size]).toEqual([7, 4]);
  expect(titles.filter((title) => title.startsWith("paper/gpt-5.4-high (measured here)"))).toHaveLength(1);
});

it("has no link that leads nowhere", () => {
  const { files } = build();
  const links = Object.keys(files)
    .filter((path) => path.endsWith(".html"))
    .flatMap((path) => [...files[path].matchAll(/(?:href|src)="([^"#]+)/g)].map(([, href]) => href));
  expect(links.length).toBeGreaterThan(200);
  expect(links.filter((href) => href !== "data:," && !(href in files))).toEqual([]);
});

it("keeps hostile text as text in every file", () => {
  const { files } = build();
  for (const [path, content] of Object.entries(files)) {
    if (/\.(html|svg|js)$/.test(path)) expect(content.includes("<img src=x"), path).toBe(false);
    if (path.endsWith(".csv")) expect(/(^|,)"?=/m.test(content), path).toBe(false);
  }
  expect(files["data/leaderboard-1/leaderboard.tex"]).toContain("50\\% \\& \\$x\\_1\\$");
  expect(Object.values(files).some((content) => content.includes("\"'=CMD()"))).toBe(true);
});

it("gives the same bytes in any order of runs, and after the folders move", () => {
  const moved = scratch.path();
  cpSync(home, moved, { recursive: true });
  expect(build(moved, [...RUNS.toReversed(), "plain"]).files).toEqual(build().files);
});

it("renders scores with the dataset gone, and finds it where it has moved", () => {
  const moved = scratch.path();
  cpSync(home, moved, { recursive: true });
  renameSync(join(moved, "set"), join(moved, "elsewhere"));
  const { index, files } = build(moved);
  expect(index).toMatch(/The images are missing[\s\S]*20\.00%/);
  expect(Object.keys(files).filter((path) => path.endsWith(".png"))).toEqual([]);
  expect(build(moved, RUNS, { datasets: [openDataset(join(moved, "elsewhere"))] }).files).toEqual(
    build().files,
  );
});

it("removes its own stale files, and no other", () => {
  const { out } = build();
  writeFileSync(join(out, "data/leaderboard-3/notes.txt"), "mine");
  writeFileSync(join(out, "data/leaderboard-2/leaderboard.tex"), "edited");
  const { files } = build(home, ["plain"], { out });
  const {
    "data/leaderboard-3/notes.txt": notes,
    "data/leaderboard-2/leaderboard.tex": edited,
    ...rest
  } = files;
  expect([notes, edited, rest]).toEqual(["mine", "edited", build(home, ["plain"]).files]);

  const occupied = join(scratch.file("index.html", "my home page"), "..");
  expect(() => build(home, RUNS, { out: occupied })).toThrow("was not written by aab report");
  expect(readdirSync(occupied)).toEqual(["index.html"]);
});

it("writes nothing where it would replace a file that was edited", () => {
  const { out, files } = build();
  const table = join(out, "data/leaderboard-1/leaderboard.tex");
  writeFileSync(table, "edited");
  expect(() => build(home, ["plain"], { out })).toThrow("leaderboard.tex exists, and has been changed");
  expect([table, join(out, "index.html")].map((path) => readFileSync(path, "latin1"))).toEqual([
    "edited",
    files["index.html"],
  ]);
});

it("sets an audit's baselines only beside runs of exactly its alerts", () => {
  const { files } = build(home, RUNS, { audits: [audit(openDataset(at("set")))] });
  expect(Object.keys(files).filter((path) => path.endsWith("baselines.csv"))).toEqual([
    "data/leaderboard-1/baselines.csv",
    "data/leaderboard-3/baselines.csv",
  ]);
});

it("says what kind of label its pages and tables rest on, and sets given labels beside a run's own", async () => {
  const dataset = openDataset(at("set"));
  const own = build(home, ["plain"], { audits: [audit(dataset)] });
  const tables = Object.entries(own.files).filter(([path]) => /^data\/.+\/.+\.md$/.test(path));
  expect(tables.length).toBeGreaterThan(10);
  for (const [path, text] of tables) expect(text, path).toContain("Labels: simulated;");
  expect(Object.values(own.files).filter((text) => text.includes("<dd>undefined"))).toEqual([]);

  const star = dataset.alerts.find(({ label }) => label === "VS");
  const table = `spectra=${scratch.file("types.csv", `oid,type\n${star.oid},SN Ia`)}`;
  const { index } = build(home, ["plain"], {
    labels: await readGivenLabels([at("plain")], { labels: table }),
  });
  expect(index).toMatch(/right 100\.0%.*The labels are from spectra\..*label-agreement.*0 of 1/s);
});

it("calls a run the highest only if it is, and names those that tie with it", async () => {
  let asked = 0;
  // It says SN, but for a few answers that are lost.
  await makeRun("worse", "worse", () => (++asked < 4 ? "I cannot tell." : answerText("SN")));
  const findingOf = (names) => /class="finding">([^<]*)/.exec(build(home, names).index)[1];
  expect(findingOf(["plain", "worse"])).toContain(
    "highest of 2 runs on its leaderboard, but these alerts cannot tell it from worse.",
  );
  expect(findingOf(["plain", "hostile", "worse"])).toContain(
    "That ties with plain, and these alerts cannot tell it from worse.",
  );
});

it("gives labels of one class no chance, and counts only their alerts as unreadable", async () => {
  await makeRun("mute", "mute", () => "I cannot tell.");
  const rows = openDataset(at("set"))
    .alerts.slice(0, 3)
    .map(({ oid }) => `${oid},SN Ia`);
  const labels = `spectra=${scratch.file("types.csv", `oid,type\n${rows.join("\n")}`)}`;
  const { index, files } = build(home, ["mute"], { labels: await readGivenLabels([at("mute")], { labels }) });
  expect(index).toContain("<h2>All 50 simulated alerts, 3 with a label</h2>");
  expect(index).toContain("Every label is SN, so that is the recall of one class");
  expect(index + files["paper.html"]).not.toMatch(/chance is|>Chance/);
  expect(files["data/leaderboard-1/leaderboard.md"]).toMatch(/% to [\d.]+% \| 3 \|/);
  expect(index).toContain("predicted=unreadable&amp;outcome=wrong");
});

it("advises --common only for runs that share an alert, and blames no subset for those that do not", async () => {
  await makeRun("apart", "apart", () => answerText("SN"), { limit: 10 });
  const plan = readFileSync(at("apart/plan.jsonl"), "utf8");
  const asked = plan
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).id);
  const others = openDataset(at("set")).alerts.flatMap(({ id }) => (asked.includes(id) ? [] : id));
  const move = (place) => {
    for (const file of ["plan.jsonl", "replies.jsonl", "attempts.jsonl"])
      writeFileSync(
        at("apart", file),
        readFileSync(at("apart", file), "utf8").replaceAll(asked[place], others[place]),
      );
  };
  move(0);
  expect(build(home, ["subset", "apart"]).notices.join()).toContain(
    "on the 9 alerts that they share, use aab report --common",
  );
  for (const place of asked.keys()) move(place);
  expect(build(home, ["subset", "apart"]).notices).toEqual([
    expect.stringMatching(/they have no alert in common\.$/),
  ]);
  expect(() => build(home, ["subset", "apart"], { subset: { common: true } })).toThrow(
    /^No alert was answered by every one of .*subset.*apart/,
  );
});

it("gives advice as the flag to type, on the page and in its exports", async () => {
  await makeRun("empty", "empty", () => "nothing", { limit: 5 });
  const replies = at("empty", "replies.jsonl");
  writeFileSync(replies, readFileSync(replies, "utf8").replaceAll('"nothing"', '""'));
  const { files, index } = build(home, ["empty"]);
  for (const text of [index, files["data/leaderboard-1/not-ranked.csv"]])
    expect(text).toContain("Ask for them with --ask-again empty.");
});
