import { Scratch } from "@aab/testkit";
import { afterAll, expect, it } from "vitest";
import { evidenceSources } from "../src/evidence/format.ts";
import { shortCurves } from "../src/evidence/reach.ts";
import { carryEvidence, storeSource } from "../src/evidence/store.ts";
import { evidenceSet } from "./evidence-set.ts";

const scratch = new Scratch();
afterAll(scratch.remove);

const T = 60_000;
const dayAt = (days) => new Date((T + days - 40_587) * 86_400_000).toJSON();
const seen = (days) => ({ mjd: T + days, band: "g", kind: "detection", flux: 9, error: 1 });
const packet = (id, days = 0, more = {}) => ({ id, mjd: T + days, lightCurve: [seen(days)], ...more });
const curve = { lightCurve: [seen(0)] };
const broker = (days, lines) => ({ kind: "lightcurve", frozenAt: dayAt(days), lines });
const setOf = (...given) => evidenceSet(scratch.dir(), ...given);
const shortAt = (dataset, horizon, more = {}) =>
  shortCurves(dataset, { horizon, ...more }).map(({ id, days, cause }) => [id, Math.round(days), cause]);

it("packets reach to the last of them that a run is shown", () => {
  const dataset = setOf([packet("a"), packet("b", 3), packet("c", 90)]);
  expect(shortAt(dataset, 0)).toEqual([]);
  expect(shortAt(dataset, 3).map(([id]) => id)).toEqual(["b", "c"]);
  expect(shortAt(dataset, 60)[0]).toEqual(["a", 3, "not frozen"]);
});

it("a frozen curve reaches to the day of freezing, though its source has faded", () => {
  const dataset = setOf([packet("a"), packet("b", 8, { oid: "B" })], [broker(10, { a: curve, b: curve })]);
  expect([2, 10].map((horizon) => shortAt(dataset, horizon))).toEqual([[], [["b", 2, "frozen early"]]]);
});

it("a broker with no curve vouches for nothing, unless the object is one that is never looked up", () => {
  const alerts = [packet("a", 0, { fields: { diaObjectId: "A" } }), packet("moving", 0, { oid: "B" })];
  const dataset = setOf(alerts, [broker(99, { a: {}, moving: {} })], { survey: "rubin" });
  expect(shortAt(dataset, 5)).toEqual([["a", 0, "unknown"]]);
});

it("a run reached nothing that was frozen or happened after it", () => {
  const dataset = setOf([packet("a")], [broker(99, { a: curve })]);
  expect(shortAt(dataset, 60, { sources: [] })).toEqual([["a", 0, "not frozen"]]);
  expect(shortAt(dataset, 60, { askedAt: dayAt(3) })).toEqual([["a", 3, "frozen early"]]);
});

it("a curve keeps its own date when more alerts are frozen, and when it is carried", async () => {
  const alerts = [packet("a"), packet("b", 0, { oid: "B" })];
  const grown = setOf(alerts, [broker(3, { a: curve })]);
  const later = { ...evidenceSources(grown.dir)[0], frozenAt: dayAt(99) };
  await storeSource(grown.dir, later, ["a", "b"], () => curve);
  const [early, other] = [
    setOf(alerts, [broker(3, { a: curve })]),
    setOf(alerts, [broker(99, { b: curve })]),
  ];
  await carryEvidence(early.dir, other.dir, () => ["a", "b"]);
  for (const dataset of [grown, other]) expect(shortAt(dataset, 60)).toEqual([["a", 3, "frozen early"]]);
});
