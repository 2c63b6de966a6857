import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { STANDARD_VARIANT } from "@aab/core";
import { Dataset, openDataset } from "@aab/datasets/folder";
import { briefing } from "@aab/prompts";
import { toCsvText } from "@aab/tables/csv";
import { Scratch, SIMULATED_SET } from "@aab/testkit";
import { afterAll, describe, expect, it } from "vitest";
// The page's script exists only once it is built.
import {
  exportPage,
  exportZooniverse,
  readExpertGrades,
  readReview,
  scoreReview,
  select,
} from "../src/index.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const dataset = openDataset(SIMULATED_SET);
const [a, b] = dataset.alerts;
const wrongFor = ({ label }, shift = 1) =>
  ["SN", "AGN", "VS", "asteroid", "bogus"].filter((name) => name !== label)[shift % 4];
const scoreCsv = (rows, options) =>
  scoreReview({
    files: [scratch.file("a.csv", typeof rows === "string" ? rows : toCsvText(rows))],
    dataset,
    synthetic: true,
    ...options,
  });

function runOf(name, grade) {
  const answer = (predicted) => ({
    predicted,
    rationale: {
      leading_interpretation_and_support: `${grade}123456789`,
      alternative_analysis: "</script><b>=1+1</b>",
    },
    selfScores: { leading_interpretation_and_support: grade, alternative_analysis: grade - 1 },
  });
  return {
    name,
    identity: name,
    source: `${name} as it was begun`,
    variant: STANDARD_VARIANT,
    dataset: dataset.info,
    records: dataset.alerts.map(({ id, oid, label }) => ({
      id,
      oid,
      label,
      predicted: "SN",
      outcome: "ok",
      answer: answer("SN"),
    })),
  };
}
const runs = [runOf("secret/first", 5), runOf("secret/second", 3)];

it("gives the paper's figures for synthetic votes built to its totals", async () => {
  // A row for each alert and a letter for each rater: right, wrong or don't know.
  const pattern = [
    "rrrrw",
    "rrrwr",
    "rrrww",
    "rrwrw",
    "rwrww",
    "wrwrw",
    "rwwww",
    "rwwww",
    "wrwww",
    "wwrww",
    "wwwwr",
    "??www",
    "w??ww",
    "ww??w",
    "www??",
  ];
  const rows = pattern.flatMap((votes, place) =>
    [...votes].map((vote, rater) => {
      const alert = dataset.alerts[place];
      return [
        `synthetic ${rater}`,
        alert.oid,
        { r: alert.label, w: wrongFor(alert, rater), "?": "Don't Know" }[vote],
      ];
    }),
  );
  const { people, synthetic } = await scoreCsv([["rater", "object", "answer"], ...rows]);
  const shown = ({ value, se }) => `${(100 * value).toFixed(2)} ± ${(100 * se).toFixed(2)}`;
  // The paper's first two errors, 5.32 and 5.80, take five votes on one alert for five cases.
  expect([people.effective, people.selective, people.majority].map(shown)).toEqual([
    "30.67 ± 7.02",
    "34.33 ± 6.79",
    "26.67 ± 11.42",
  ]);
  expect([people.raters.map(({ accuracy }) => accuracy.k), people.dontKnow.k, synthetic]).toEqual([
    [7, 6, 5, 3, 2],
    8,
    true,
  ]);
});

describe("importing", () => {
  const header = ["rater", "oid", "answer"];
  it("counts a file given twice once, and scores each model on the same alerts", async () => {
    const file = scratch.file(
      "a.csv",
      toCsvText([header, ["Ann", a.oid, a.label], [" ann", b.oid.toLowerCase(), "dk"]]),
    );
    const review = await scoreReview({ files: [file, file], dataset, runs });
    expect(review).toMatchObject({
      people: { effective: { k: 1, n: 2 }, raters: [{ rater: "R1" }] },
      leftOut: { repeats: 2 },
      models: [{ accuracy: { n: 2 } }, { accuracy: { n: 2 } }],
    });
    expect(JSON.stringify(review)).not.toMatch(/ann\b/i);
  });

  it("takes a name typed in another case, spacing or Unicode form as the same rater", async () => {
    const rows = ["José Ruiz", "JOSE\u0301\u00a0 ruiz"].map((rater) => [rater, a.oid, a.label]);
    expect((await scoreCsv([["rater", "object", "answer"], ...rows])).leftOut.repeats).toBe(1);
  });

  it("marks a run that lacks some of the voted alerts, and lists it last", async () => {
    const partOf = (count) => ({ ...runOf(`has-${count}`, 4), records: runs[0].records.slice(0, count) });
    const rows = [["rater", "object", "answer"], ...[a, b].map(({ oid }) => ["x", oid, "SN"])];
    expect((await scoreCsv(rows, { runs: [0, 1, 2].map(partOf) })).models.map(({ name }) => name)).toEqual([
      "has-2",
      "has-1 (only 1 of the 2 alerts)",
      "has-0 (only 0 of the 2 alerts)",
    ]);
  });

  it("names a gold label that is unknown, or differs from another row's", async () => {
    const text = "rater,object,answer,gold\nx,Z1,SN,SN\ny,Z1,SN,AGN\nx,Z2,SN,Supernovva\n";
    await expect(scoreCsv(text, { dataset: undefined })).rejects.toThrow(
      /row 3: Z1 is AGN here and SN in another row[\s\S]*row 4: the true class "Supernovva"/,
    );
  });

  it("names each unknown answer and object with its row", async () => {
    await expect(
      scoreCsv([
        header,
        ["x", a.oid, "SN"],
        ["x", b.oid, "comet"],
        ["x", "ZTF00absent", "SN"],
        ["", a.oid, "SN"],
      ]),
    ).rejects.toThrow(
      /row 3: "comet" is not an answer[^\n]*\n.*row 4: the object "ZTF00absent"[^\n]*\n.*row 5: it names no rater/,
    );
  });

  it.each(["4.5", "6", "", "3-4"])("refuses the grade %j", async (grade) => {
    await expect(
      scoreCsv([
        ["rater", "oid", "model", "grade"],
        ["x", a.oid, "m", grade],
      ]),
    ).rejects.toThrow("row 2");
  });

  it("takes grades of a model with or without a run", async () => {
    const rows = [
      ["x", a.oid, "Secret/First", 2],
      ["x", a.oid, "no run", 4],
      ["y", a.oid, "No  Run", 5],
    ];
    expect((await scoreCsv([["rater", "oid", "model", "grade"], ...rows], { runs })).grades.models).toEqual([
      { model: "no run", rationales: 1, humanMean: 4.5, selfScore: null },
      { model: "secret/first", rationales: 1, humanMean: 2, selfScore: 4.5 },
    ]);
  });

  it("shares marks over all characters, of the raters who marked any", async () => {
    const [{ id, rationales }] = (await select(dataset, { seed: 1, count: 1, runs: [runs[0]] })).alerts;
    const field = "leading_interpretation_and_support";
    const fileOf = (rater, marks) =>
      scratch.file(
        "a.json",
        JSON.stringify({
          formatVersion: 1,
          kind: "review-answers",
          rater,
          answers: [{ id, rationale: rationales[0].code, grade: 3, at: "2026-01-01T00:00:00Z", marks }],
        }),
      );
    const files = [
      fileOf("x", [
        { field, start: 0, end: 5, mark: "correct" },
        { field, start: 3, end: 7, mark: "flawed" },
      ]),
      fileOf("y", []),
    ];
    expect((await scoreReview({ files, runs })).grades.marks[0]).toEqual({
      field,
      characters: 10,
      correct: 0.3,
      partly: 0,
      flawed: 0.4,
      unmarked: 0.3,
    });
    await expect(scoreReview({ files, dataset })).rejects.toThrow("`run`");
  });
});

describe("several downloads from the page", async () => {
  const day = (number) => `2026-01-0${number}T00:00:00Z`;
  const fileOf = (answers, rater = "x") =>
    scratch.file("a.json", JSON.stringify({ formatVersion: 1, kind: "review-answers", rater, answers }));
  const inBothOrders = (files) =>
    Promise.all([files, files.toReversed()].map((ordered) => scoreReview({ files: ordered, dataset, runs })));
  const [{ id, rationales }] = (await select(dataset, { seed: 1, count: 1, runs })).alerts;
  const [first, second] = runs.map(({ name }) => ({
    id,
    rationale: rationales.find(({ model }) => model === name).code,
  }));
  const marksOf = (mark, end) => [{ field: "leading_interpretation_and_support", start: 0, end, mark }];

  it("count a rater's corrections", async () => {
    const alerts = dataset.alerts.slice(0, 14);
    const before = alerts.map((alert, index) => ({
      id: alert.id,
      at: day(1),
      answer: index < 2 ? wrongFor(alert) : alert.label,
    }));
    const after = before.map((given, index) =>
      index < 2 ? { ...given, at: day(2), answer: alerts[index].label } : given,
    );
    for (const review of await inBothOrders([fileOf(before), fileOf(after)]))
      expect(review).toMatchObject({ people: { effective: { k: 14, n: 14 } }, leftOut: { repeats: 14 } });
  });

  it("outrank the same rater's row in a table", async () => {
    const table = scratch.file("a.csv", `rater,oid,answer,time\nx,${a.oid},dk,${day(1)}\n`);
    for (const { people } of await inBothOrders([table, fileOf([{ id: a.id, at: day(2), answer: a.label }])]))
      expect(people.effective).toMatchObject({ k: 1, n: 1 });
  });

  it("give the newest grade and the newest marks, even from different files", async () => {
    const files = [
      { at: day(1), grade: 1, marks: marksOf("flawed", 9) },
      { at: day(2), grade: 2, marks: marksOf("correct", 4), markedAt: day(5) },
      { at: day(3), grade: 5 },
      { at: day(4), marks: marksOf("partly", 2), markedAt: day(4) },
    ].map((given) => fileOf([{ ...first, ...given }]));
    for (const { grades } of await inBothOrders(files))
      expect([grades.models[0].humanMean, grades.marks[0]]).toMatchObject([
        5,
        { correct: 0.4, partly: 0, flawed: 0 },
      ]);
  });

  it("let a rater take marks back", async () => {
    const files = [marksOf("flawed", 9), []].map((marks, index) =>
      fileOf([{ ...first, at: day(index + 1), marks }]),
    );
    for (const { grades } of await inBothOrders(files)) expect(grades.marks).toEqual([]);
  });

  it("give marks for each model, which a stored review keeps", async () => {
    const files = [
      fileOf([
        { ...first, at: day(1), grade: 5, marks: marksOf("correct", 10) },
        { ...second, at: day(1), marks: marksOf("flawed", 5) },
      ]),
      fileOf([{ ...second, at: day(1), grade: 1 }], "never marks"),
    ];
    const { grades } = readReview(
      scratch.file("review.json", JSON.stringify(await scoreReview({ files, runs }))),
    );
    expect(grades.marksByModel.filter(({ field }) => field.startsWith("leading"))).toMatchObject([
      { model: "secret/first", readings: 1, correct: 1, flawed: 0 },
      { model: "secret/second", readings: 1, correct: 0, flawed: 0.5 },
    ]);
    expect(grades).toMatchObject({
      models: [{ humanMean: 5 }, { humanMean: 1 }],
      marks: [{ correct: 0.5, flawed: 0.25 }, {}],
    });
  });

  it("may not hold a row with neither a grade nor marks", async () => {
    await expect(scoreReview({ files: [fileOf([{ ...first, at: day(1) }])], runs })).rejects.toThrow(
      "not a whole grade",
    );
  });
});

describe("a name in a rationale", () => {
  async function exported(name, modelId, text) {
    const run = { ...runOf(name, 4), modelId };
    run.records[0].answer.rationale.alternative_analysis = text;
    const { warnings, alerts } = await select(dataset, { seed: 1, count: 50, runs: [run] });
    const [{ texts }] = alerts.find(({ id }) => id === a.id).rationales;
    return { shown: texts.alternative_analysis, warnings };
  }

  it.each([
    ["paper/gpt-5.4-high", "gpt-5.4", "As ChatGPT, I doubt it.", "As ███████, I doubt it."],
    ["paper/opus-4.7-think", "claude-opus-4-7", "Made by anthropic.", "Made by █████████."],
    ["mine", "Qwen/Qwen3.5-4B", "qwen3.5 sees a dipole.", "███████ sees a dipole."],
    ["agn-prompt", "alias", "As Claude, I see an AGN.", "As ██████, I see an AGN."],
    ["mine", "alias", "As Gemini, I want a spectrum.", "As ██████, I want a spectrum."],
  ])("is blotted out, with a warning, for %s of %s", async (name, modelId, text, blotted) => {
    const { shown, warnings } = await exported(name, modelId, text);
    expect(shown).toBe(blotted);
    expect(warnings).toEqual([expect.stringMatching(`^${name} .* 1 rationale:.*${a.oid}.*blotted`)]);
  });

  it.each([
    ["agn-prompt", "gpt-5.4", "It is an AGN, and needs prompt follow-up."],
    ["gaia/supernova-1", "alias", "In Gaia, a Supernova 1 arcsec away."],
    ["local/first-high", "llama-3", "First, the metadata show a high local background."],
    ["baseline/rules", "rules", "A long baseline rules out a supernova, at the size of 1 pixel."],
    ["paper/gpt-5.4-high", "gpt-5.4", "Gemini could take a spectrum at 5.4 sigma."],
    ["mine", "gemini-2.5-flash", "It is in reach of Gemini North."],
  ])("is not imagined for %s of %s", async (name, modelId, text) => {
    expect(await exported(name, modelId, text)).toEqual({ shown: text, warnings: [] });
  });

  it("stays, with a warning, if it is the ID of a model of no known family", async () => {
    expect(await exported("mine", "acme/starbot-2", "I am StarBot-2.")).toEqual({
      shown: "I am StarBot-2.",
      warnings: [expect.stringMatching(/"starbot-2".*graders will see it/)],
    });
  });
});

describe("two people of one name", () => {
  const time = (hour, place) => new Date(Date.UTC(2026, 0, 1, hour, place)).toISOString();
  /** Right answers to the alerts from `from` up to `to`. */
  const fileOf = (browser, hour, from, to) =>
    scratch.file(
      "a.json",
      JSON.stringify({
        ...{ formatVersion: 1, kind: "review-answers", rater: "Sam", browser },
        answers: dataset.alerts
          .slice(from, to)
          .map(({ id, label }, at) => ({ id, answer: label, at: time(hour, from + at) })),
      }),
    );
  const older = undefined;

  it.each([
    [
      "are two, in two browsers",
      [
        ["p", 1, 0, 1],
        ["q", 2, 0, 2],
      ],
      [1, 2],
    ],
    [
      "are two, each with several downloads",
      [
        ["p", 1, 0, 1],
        ["q", 2, 0, 2],
        ["q", 2, 0, 3],
        ["p", 3, 0, 4],
      ],
      [4, 3],
    ],
    [
      "are two, from an earlier release's page",
      [
        [older, 1, 0, 3],
        [older, 2, 0, 1],
        [older, 2, 0, 4],
      ],
      [3, 4],
    ],
    [
      "are one, who corrected every answer",
      [
        ["p", 1, 0, 4],
        ["p", 2, 0, 4],
      ],
      [4],
    ],
    [
      "are one, who went on in another browser",
      [
        ["p", 1, 0, 2],
        ["q", 2, 2, 5],
      ],
      [5],
    ],
    [
      "are one, who went on in a newer page",
      [
        [older, 1, 0, 3],
        ["p", 1, 0, 5],
      ],
      [5],
    ],
  ])("%s", async (_, downloads, votes) => {
    const files = downloads.map((download) => fileOf(...download));
    for (const ordered of [files, files.toReversed()]) {
      const warnings = [];
      const review = await scoreReview({ files: ordered, dataset, warn: (text) => warnings.push(text) });
      const counts = Object.fromEntries(
        review.people.raters.map(({ rater, accuracy }) => [rater, accuracy.n]),
      );
      expect(counts).toEqual(Object.fromEntries(votes.map((count, at) => [`R${at + 1}`, count])));
      expect(warnings).toEqual(
        votes.length > 1 ? [expect.stringMatching(/"Sam".*2 raters: R1 in .*; R2 in/)] : [],
      );
      expect(JSON.stringify(review)).not.toContain("Sam");
    }
  });
});

const gradesFile = (answers) =>
  scratch.file(
    "a.json",
    JSON.stringify({
      ...{ formatVersion: 1, kind: "review-answers", rater: "x" },
      answers: answers.map((given) => ({ at: "2026-01-01T00:00:00Z", ...given })),
    }),
  );

describe("two runs of one model that give the same text", () => {
  const twins = ["one", "two"].map((name) => ({ ...runOf(name, 4), identity: "the same" }));
  twins[1].records[1].answer.rationale.alternative_analysis = "Its own.";
  const toGrade = async (some) =>
    (await select(dataset, { seed: 1, count: 50, runs: some })).alerts
      .flatMap(({ rationales }) => rationales)
      .filter(({ id }) => id === a.id || id === b.id);
  const gradeOf = ({ model }) => (model === "one" ? 5 : 1);

  it("each keep their own grades", async () => {
    const files = [
      gradesFile(
        (await toGrade(twins)).map((one) => ({ id: one.id, rationale: one.code, grade: gradeOf(one) })),
      ),
    ];
    for (const ordered of [twins, twins.toReversed()])
      expect((await scoreReview({ files, runs: ordered })).grades.models).toMatchObject([
        { model: "one", rationales: 2, humanMean: 5 },
        { model: "two", rationales: 2, humanMean: 1 },
      ]);
    expect((await readExpertGrades({ files }))([twins[1]])).toMatchObject({
      grades: [{ grade: 1 }, { grade: 1 }],
      leftOut: 2,
    });
  });

  it("lose only the grades whose older code fits both, and are told so", async () => {
    const files = [
      gradesFile(
        (await toGrade(twins)).map((one) => ({ id: one.id, rationale: one.olderCode, grade: gradeOf(one) })),
      ),
    ];
    const warnings = [];
    const warn = (text) => warnings.push(text);
    expect(await scoreReview({ files, runs: twins, warn })).toMatchObject({
      leftOut: { repeats: 0, ambiguous: 2 },
      grades: {
        models: [
          { model: "one", rationales: 1, humanMean: 5 },
          { model: "two", rationales: 1, humanMean: 1 },
        ],
      },
    });
    expect((await readExpertGrades({ files, warn }))(twins).leftOut).toBe(2);
    expect(warnings).toEqual(
      Array(2).fill(expect.stringMatching(/^2 grades cannot be credited.*one and two/)),
    );
  });

  it("are refused if one is a copy of the other's folder", async () => {
    await expect(toGrade([twins[0], { ...twins[0], name: "copy" }])).rejects.toThrow(
      "one, copy are copies of one run",
    );
  });
});

it("says which replies had no rationale, and compares models on the alerts that they share", async () => {
  const [whole, patchy] = [runOf("whole", 5), runOf("patchy", 3)].map((run) => ({
    ...run,
    records: run.records.slice(0, 4),
  }));
  for (const record of [patchy.records[0], patchy.records[3], whole.records[3]])
    Object.assign(record, { answer: null, outcome: "unparsable" });
  const { alerts, warnings } = await select(dataset, { seed: 1, runs: [whole, patchy] });
  expect(warnings).toEqual([
    "The draw leaves out 1 alert for which no run has a readable rationale.",
    "patchy has no readable rationale for 1 of the 3 alerts, so it will be graded on fewer.",
  ]);
  const answers = alerts.flatMap(({ id, rationales }) =>
    rationales.map(({ code }) => ({ id, rationale: code, grade: id === a.id ? 0 : 3 })),
  );
  const review = await scoreReview({ files: [gradesFile(answers)], runs: [whole, patchy] });
  expect(readReview(scratch.file("review.json", JSON.stringify(review)))).toMatchObject({
    grades: {
      models: [
        { model: "patchy", humanMean: 3 },
        { model: "whole", humanMean: 2 },
      ],
    },
    coverage: {
      ...{ alerts: 3, shared: 2 },
      models: [
        { model: "patchy", unreadable: 1, sharedMean: 3 },
        { model: "whole", unreadable: 0, sharedMean: 3 },
      ],
    },
  });
});

describe("Zooniverse", () => {
  const header = [
    "classification_id",
    "user_name",
    "user_ip",
    "workflow_name",
    "created_at",
    "annotations",
    "subject_data",
  ];
  const row = (user, day, value, subject, workflow = "Final") => [
    1,
    user,
    "f00dfeed",
    workflow,
    `2026-04-${day} 10:00:00 UTC`,
    JSON.stringify([{ task: "T0", value }]),
    JSON.stringify({ 9: { retired: null, ...subject } }),
  ];
  async function subjectsOf(options) {
    const out = scratch.path();
    exportZooniverse(await select(dataset, { seed: 1, perClass: 1, ...options }), out);
    const [names, ...rows] = readFileSync(join(out, "manifest.csv"), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    return {
      out,
      subjects: rows.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]]))),
    };
  }

  it("gets a balanced set with the fields and no label", async () => {
    const { out, subjects } = await subjectsOf();
    expect(new Set(subjects.map((subject) => dataset.alert(subject["#id"]).label)).size).toBe(5);
    expect([readdirSync(out).length, Object.keys(subjects[0]).length]).toEqual([5 + 2, 3 + 19 + 1]);
    expect(readdirSync(out) + readFileSync(join(out, "manifest.csv"), "utf8")).not.toMatch(
      /\b(SN|AGN|VS|asteroid|bogus|label|class)\b|'/,
    );
  });

  it("gets the models' definitions, and for grading their rubric", async () => {
    const { classes, image, fields, grades } = briefing();
    const lines = [...classes, ...image, ...fields].flatMap((passage) => passage.items ?? passage);
    const missing = async (wanted, options) => {
      const text = readFileSync(join((await subjectsOf(options)).out, "instructions.md"), "utf8");
      return wanted.filter((line) => !text.includes(line));
    };
    expect([await missing(lines), await missing([...lines, ...grades], { runs })]).toEqual([[], []]);
  });

  it("gives back each rater's earliest answer, and no name or IP", async () => {
    const subject = { Filename: `${a.oid}.png` };
    const words = {
      SN: "Supernova",
      AGN: "Active Galactic Nucleus",
      VS: "Variable Star",
      asteroid: "Asteroid",
      bogus: "Artifact (bogus)",
    };
    const rows = [
      header,
      row("not-logged-in-f00dfeed", "09", "Don't Know", subject),
      row("not-logged-in-f00dfeed", "02", [words[a.label]], subject),
      row("tester", "01", "Asteroid", subject),
      row("zed", "01", "?", subject, "Trial"),
    ];
    await expect(scoreCsv(rows)).rejects.toThrow(/"Final", "Trial".*`workflow`/);
    const review = await scoreCsv(rows, { workflow: ["Final"], excludeRaters: ["tester"] });
    expect(review.people.effective).toMatchObject({ k: 1, n: 1 });
    expect(JSON.stringify(review)).not.toContain("f00dfeed");
  });

  it("grades rationales under hidden names, ours or the authors'", async () => {
    const { out, subjects } = await subjectsOf({ runs });
    expect(
      readdirSync(out)
        .map((name) => name + readFileSync(join(out, name), "latin1"))
        .join(),
    ).not.toContain("secret");
    const rows = subjects.map((subject) =>
      row(
        "x",
        "01",
        `${readFileSync(join(out, subject.Text), "utf8").includes("5123") ? 4 : 1} - some words`,
        subject,
      ),
    );
    expect((await scoreCsv([header, ...rows], { runs })).grades).toMatchObject({
      correlation: { n: 10, r: expect.closeTo(1) },
      models: [{ model: "secret/first", humanMean: 4 }, { humanMean: 1 }],
    });
    expect(
      (
        await scoreCsv([header, row("x", "01", "3", { Filename: "7_Kimi_K2.5_grading.png" })], {
          object: a.oid,
        })
      ).grades.models[0].model,
    ).toBe("Kimi_K2.5");
  });
});

describe("the page", () => {
  async function pageOf(set, options) {
    const out = scratch.path("review.html");
    exportPage(await select(set, { seed: 1, count: 50, ...options }), out);
    return readFileSync(out, "utf8");
  }

  it("holds no label: with every label changed, it is the same file", async () => {
    const relabelled = new Dataset(
      dataset.dir,
      dataset.info,
      dataset.alerts.map((alert) => ({ ...alert, label: wrongFor(alert) })),
    );
    expect((await pageOf(relabelled)) === (await pageOf(dataset))).toBe(true);
    expect((await pageOf(relabelled, { runs })) === (await pageOf(dataset, { runs }))).toBe(true);
  });

  it("hides models' names, shuffles their order, and keeps their text inert", async () => {
    expect(await pageOf(dataset, { runs })).not.toMatch(/secret|<\/script><b>/);
    expect(
      new Set((await select(dataset, { seed: 1, runs })).alerts.map(({ rationales }) => rationales[0].model))
        .size,
    ).toBe(2);
  });
});

it("gives a judge the grades of its runs' own texts, and leaves out the rest", async () => {
  const [{ id, rationales }] = (await select(dataset, { seed: 1, count: 1, runs })).alerts;
  const answers = rationales.map(({ code }) => ({
    id,
    rationale: code,
    grade: 2,
    at: "2026-01-01T00:00:00Z",
  }));
  const files = [
    scratch.file("a.json", JSON.stringify({ formatVersion: 1, kind: "review-answers", rater: "x", answers })),
  ];
  const gradesOf = await readExpertGrades({ files });
  expect(gradesOf([runs[0]])).toMatchObject({
    grades: [{ id, model: "secret/first", grade: 2, selfScore: 4.5 }],
    leftOut: 1,
  });
  expect(() => gradesOf([runOf("secret/first", 4)])).toThrow(/No grade in/);
});

it("warns that an older export showed graders none of a run's evidence", async () => {
  const [{ id, rationales }] = (await select(dataset, { seed: 1, count: 1, runs: [runs[0]] })).alerts;
  const informed = { ...runs[0], variant: { ...STANDARD_VARIANT, evidence: { context: ["lightcurve"] } } };
  const warnings = [];
  for (const rationale of [rationales[0].code, rationales[0].olderCode])
    await scoreReview({
      files: [gradesFile([{ id, rationale, grade: 1 }])],
      runs: [informed],
      warn: (text) => warnings.push(text),
    });
  expect(warnings).toEqual([expect.stringContaining("did not show the run's evidence")]);
});
