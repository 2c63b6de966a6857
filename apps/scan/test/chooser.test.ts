import { Choices } from "@aab/triage/choices";
import { expect, it, onTestFinished, vi } from "vitest";
import { Chooser } from "../client/chooser.ts";
import { Served } from "../client/served.ts";

const subject = { oid: "ZTF25a", ids: ["ZTF25a"] };
const [SAVED, REJECTED] = [
  { decision: "saved", label: null },
  { decision: "rejected", label: null },
];

function inBrowser() {
  const keeper = {
    kept: new Choices(),
    waiting: [],
    refresh() {},
    change(change) {
      keeper.kept = new Choices(keeper.kept.all).apply(change);
    },
  };
  return (person) => new Chooser({ about: {} }, keeper, person);
}

/** `answer` is given the changes of each request, and may return a refusal. */
function onServer(answer) {
  vi.useFakeTimers();
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  const stored = new Choices();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("sessionStorage", { getItem: () => null, setItem() {} });
  vi.stubGlobal("fetch", async (_, { body }) => {
    const status = (body && answer(JSON.parse(body), stored)) || 200;
    const text = status === 200 ? JSON.stringify({ choices: stored.all, faults: [] }) : "No.";
    return { ok: status === 200, status, text: async () => text };
  });
  const served = new Served({ about: {} }, { choices: [], faults: [] }, () => {});
  return { stored, served, chooser: new Chooser(served, served, { name: "Ana" }) };
}

it.each([400, 413, 422])(
  "reports a change that is refused with %i, and stores the others",
  async (status) => {
    const { stored, served, chooser } = onServer((changes, all) => {
      if (changes.some(({ put }) => put[0].oid === "c")) return status;
      for (const change of changes) all.apply(change);
    });
    for (const oid of "abcde") chooser.decide({ oid, ids: [oid] }, SAVED);
    await vi.advanceTimersByTimeAsync(5000);
    expect(stored.all.map(({ oid }) => oid).join("")).toBe("abde");
    expect([served.waiting, [...served.refused]]).toEqual([[], [["c", "No."]]]);
    chooser.note({ oid: "c", ids: ["c"] }, "again");
    expect(served.refused.size).toBe(0);
  },
);

it.each([403, 409, 500])("keeps a change through %i, which a restart or an edit may mend", async (status) => {
  const { served, chooser } = onServer(() => status);
  chooser.decide(subject, SAVED);
  await vi.advanceTimersByTimeAsync(5000);
  expect(served.waiting).toHaveLength(1);
});

it("gives up a loading that is over the limit unsent, since the server would hang up on it", async () => {
  const { stored, served, chooser } = onServer((changes, all) => {
    if (changes.some(({ put }) => put.length > 1)) throw new TypeError("Failed to fetch");
    for (const change of changes) all.apply(change);
  });
  const [note, onGone] = ["€".repeat(2 ** 18), vi.fn()];
  const rows = Array.from({ length: 86 }, (_, at) => ({ who: "Bo", oid: `a${at}`, ...SAVED, note }));
  chooser.load(rows, onGone);
  chooser.decide(subject, SAVED);
  await vi.advanceTimersByTimeAsync(3000);
  expect(stored.all).toMatchObject([{ oid: subject.oid }]);
  expect(served.refused.get("a0")).toContain("64 MiB");
  chooser.undo();
  expect([onGone.mock.calls.length, chooser.canUndo]).toEqual([1, false]);
});

it("does not bring back an undone decision when it sends changes again after a lost reply", async () => {
  let posts = 0;
  const { stored, served, chooser } = onServer((changes, all) => {
    for (const change of changes) all.apply(change);
    if (++posts === 1) throw new TypeError("Failed to fetch");
  });
  chooser.decide(subject, REJECTED);
  chooser.undo();
  chooser.note(subject, "blue");
  await vi.advanceTimersByTimeAsync(5000);
  expect([served.waiting, stored.all]).toMatchObject([[], [{ decision: "undecided", note: "blue" }]]);
});

it("undoes nothing once another tab has changed the name", () => {
  const person = { name: "Ana" };
  const chooser = inBrowser()(person);
  chooser.decide(subject, SAVED);
  person.name = "Bo";
  expect([chooser.canUndo, chooser.undo()]).toEqual([false, undefined]);
  expect(chooser.outcomeOn(subject)).toMatchObject({ who: "Ana", decision: "saved" });
});

it("overrules a download by undoing, though a colleague's clock runs ahead", () => {
  const open = inBrowser();
  const [ana, bo] = [open({ name: "Ana" }), open({ name: "Bo" })];
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
  bo.decide(subject, REJECTED);
  clock.mockRestore();
  ana.decide(subject, REJECTED);
  ana.decide(subject, SAVED);
  const downloaded = ana.download();
  ana.undo();
  ana.undo();
  ana.load(downloaded, () => {});
  expect(ana.ownOn(subject).decision).toBe("undecided");
});

it("overrules no later dissent by undoing after a download", () => {
  const open = inBrowser();
  const [ana, bo] = [open({ name: "Ana" }), open({ name: "Bo" })];
  ana.decide(subject, { ...REJECTED, settles: true });
  bo.decide(subject, SAVED);
  ana.decide(subject, SAVED);
  ana.download();
  ana.undo();
  expect(ana.outcomeOn(subject)).toMatchObject({ decision: "saved", disagreement: expect.any(String) });
});
