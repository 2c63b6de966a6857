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

it("does not bring back an undone decision when it sends changes again after a lost reply", async () => {
  vi.useFakeTimers();
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  const stored = new Choices();
  let posts = 0;
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("sessionStorage", { getItem: () => null, setItem() {} });
  vi.stubGlobal("fetch", async (_, { body }) => {
    for (const change of JSON.parse(body ?? "[]")) stored.apply(change);
    if (body && ++posts === 1) throw new TypeError("Failed to fetch");
    return { ok: true, text: async () => JSON.stringify({ choices: stored.all, faults: [] }) };
  });
  const served = new Served({ about: {} }, { choices: [], faults: [] }, () => {});
  const chooser = new Chooser(served, served, { name: "Ana" });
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
