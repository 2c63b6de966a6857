import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Store, timeAfter } from "../client/index.ts";

const NUMBERS = {
  parse(stored) {
    if (typeof stored !== "number") throw new Error("Not a number");
    return stored;
  },
};
const refuse = () => {
  throw new Error("Refused");
};
const addOne = (old = 0) => old + 1;

/** As in a browser, its own keys are the stored ones. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

let storage;
beforeEach(() => {
  storage = new Storage();
  vi.stubGlobal("localStorage", storage);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

it("keeps each value under its own key, and reads only those with its prefix", () => {
  Object.assign(storage, { "ours a": "1", "theirs b": "2" });
  const store = new Store("ours ", NUMBERS);
  store.change("c", () => 3);
  expect([store.all, store.of("b"), store.isSafe]).toEqual([[1, 3], undefined, true]);
  expect({ ...storage }).toEqual({ "ours a": "1", "theirs b": "2", "ours c": "3" });
});

it("starts a change from what another tab stored, heard of or not", () => {
  const [first, second] = [new Store("n ", NUMBERS), new Store("n ", NUMBERS)];
  first.change("a", addOne);
  second.change("a", addOne);
  expect([first.of("a"), second.of("a")]).toEqual([1, 2]);
  first.refresh("n a");
  expect(first.of("a")).toBe(2);
});

it("loses only the value that is damaged", () => {
  Object.assign(storage, { "n a": "{", "n b": '"text"', "n c": "3" });
  const store = new Store("n ", NUMBERS);
  expect([store.all, store.isSafe]).toEqual([[3], true]);
});

it("holds on to work when storage is cleared under it", () => {
  const store = new Store("n ", NUMBERS);
  store.change("a", addOne);
  storage.removeItem("n a");
  store.refresh("n a");
  expect(store.all).toEqual([1]);
});

it("holds what full storage refuses, and is safe again once that is stored", () => {
  const store = new Store("n ", NUMBERS);
  store.change("a", addOne);
  vi.spyOn(Storage.prototype, "setItem").mockImplementationOnce(refuse);
  store.change("a", addOne);
  store.refresh();
  expect([store.of("a"), storage["n a"], store.isSafe]).toEqual([2, "1", false]);
  store.change("a", addOne);
  expect([storage["n a"], store.isSafe]).toEqual(["3", true]);
});

it("works where storage is forbidden, and says so before any work is done", () => {
  Object.defineProperty(globalThis, "localStorage", { get: refuse, configurable: true });
  const store = new Store("n ", NUMBERS);
  expect(store.isSafe).toBe(false);
  store.change("a", addOne);
  store.change("a", addOne);
  expect(store.all).toEqual([2]);
});

it("dates a change after the one before, even if the clock was put back", () => {
  vi.spyOn(Date, "now").mockReturnValue(500);
  expect([null, Number.NaN, 100, 500, 900].map(timeAfter)).toEqual([500, 500, 500, 501, 901]);
});
