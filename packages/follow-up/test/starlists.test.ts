import * as sky from "@aab/sky";
import { madeUpLists, oidAt } from "@aab/testkit/made-up-lists";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS, noticesOnTargets, selectTargets } from "../src/exports.ts";
import { inObservingOrder } from "../src/observing-order.ts";
import { KECK, PALOMAR } from "../src/starlists.ts";

const { madeUpChoice, madeUpList, madeUpTarget } = madeUpLists(sky);
const nightAt = (site, date) => sky.nightAt(sky.siteNamed(site), date);
const at = (...places) => places.map(([ra, dec], index) => madeUpTarget(index + 1, { ra, dec }));
const namesIn = (format, selection) => FORMATS[format].write(selection).match(/^ZTF\w+/gm);

test.each([KECK, PALOMAR])("at $name, times and altitudes agree with the ephemeris", (telescope) => {
  const place = fc.record({
    ra: fc.integer({ min: 0, max: 3599 }).map((tenths) => tenths / 10),
    dec: fc.integer({ min: -89, max: 89 }),
    oid: fc.constant(""),
  });
  const sineOf = (airmass) => (airmass ? 1 / airmass : 0);
  const agrees = (day, places) => {
    const date = new Date(Date.UTC(2018, 0, day)).toISOString().slice(0, 10);
    const see = sky.visibilityAt(nightAt(telescope.name, date));
    const plan = inObservingOrder(places, telescope, date);
    for (const { target, bestAirmass } of plan)
      expect(Math.abs(sineOf(bestAirmass) - sineOf(see(target).bestAirmass))).toBeLessThan(0.004);
    // Near the pole, or in line with the Sun, dusk and dawn are as good as each other.
    const times = plan
      .filter(({ bestAirmass }) => bestAirmass !== null)
      .map(({ target }) => see(target))
      .filter(({ altitudes }) => Math.abs(altitudes[0] - altitudes.at(-1)) > 1)
      .map(({ bestTime }) => Date.parse(bestTime));
    for (const [index, time] of times.entries())
      expect(time).toBeGreaterThan((times[index - 1] ?? 0) - 120_000);
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 7000 }), fc.array(place, { minLength: 20 }), agrees), {
    seed: 1,
    numRuns: 40,
  });
});

describe.each(["keck", "palomar"])("a starlist for %s", (format) => {
  const observing = nightAt(format, "2025-09-22");

  test("runs from what is lost first at dusk, across RA 0, to what is up last at dawn", () => {
    const targets = at([255, -20], [250, 50], [300, 20], [359, 20], [1, 20], [110, 50], [105, -15]);
    const [listed, gone] = [targets.slice(2).reverse(), targets.slice(0, 2)];
    const choices = [...listed, ...gone.reverse()].map((target) => madeUpChoice(target));
    for (const list of [{ observing }, { observing: null, span: { fromMjd: 60_941.2, toMjd: 60_941.4 } }])
      expect(namesIn(format, selectTargets(madeUpList(listed, list), choices))).toEqual(
        targets.map(({ oid }) => oid),
      );
  });

  test("puts last what never rises, and says so in the file and beside it", () => {
    const targets = at([0, -80], [180, 0], [0, -50], [20, 20]);
    const selection = selectTargets(
      madeUpList([], { observing }),
      targets.map((target) => madeUpChoice(target)),
    );
    expect(namesIn(format, selection).slice(0, 2)).toEqual([oidAt(3), oidAt(4)]);
    const text = FORMATS[format].write(selection);
    expect(text.match(/\w+(?=, NEVER RISES in the night of 2025-09-22)/g).sort()).toEqual([
      oidAt(1),
      oidAt(2),
    ]);
    expect(text.match(/\w+(?=, LOW: airmass)/g)).toEqual([oidAt(3)]);
    expect(noticesOnTargets(selection, format)).toEqual([
      expect.stringMatching(/^Never above the horizon .* 2025-09-22, .*: ZTF\w+, ZTF\w+\.$/),
      expect.stringMatching(`airmass 2 .*: ${oidAt(3)}`),
    ]);
  });

  test("is for its own telescope, and says so if the list is not", () => {
    const targets = at([170, -75], [170, 20]);
    const south = selectTargets(madeUpList(targets, { observing: nightAt("rubin", "2025-03-13") }));
    const nowhere = selectTargets(madeUpList(targets, { observing: null }));
    for (const selection of [south, nowhere])
      expect(namesIn(format, selection)).toEqual([oidAt(2), oidAt(1)]);
    expect(noticesOnTargets(south, format)[0]).toContain("made for Cerro Pachón");
    expect(noticesOnTargets(nowhere, format)[0]).toMatch(/no site or night.* 2025-03-12\.$/);
    expect(noticesOnTargets(south, "csv")).toEqual([]);
  });

  const noted = (note) =>
    selectTargets(madeUpList(at([170, 20])), [madeUpChoice(at([170, 20])[0], { note })]);

  test("carries a note in ASCII, and says when it is cut", () => {
    expect(FORMATS[format].write(noted("Zoë: Hα — 2″ off,\r\n“blue” 超新星"))).toContain(
      ', note: Zoe: Halpha - 2" off, "blue" ?\n',
    );
    expect(FORMATS[format].write(noted("long ".repeat(999))).length).toBeLessThan(500);
    expect(noticesOnTargets(noted("long ".repeat(999)), format).at(-1)).toContain("Notes are cut");
  });

  test("has the same entries, whatever a note holds", () => {
    const entries = (text) => text.replace(/[#!].*/g, "");
    const isHarmless = (note) => {
      const text = FORMATS[format].write(noted(note));
      expect(text).toMatch(/^[ -~\n]*$/);
      expect(entries(text)).toBe(entries(FORMATS[format].write(noted(""))));
    };
    fc.assert(fc.property(fc.string({ unit: "binary" }), isHarmless), {
      seed: 1,
      examples: [["a\nb\rc\u2028d\x85e\0\x1b[2J"]],
    });
  });
});
