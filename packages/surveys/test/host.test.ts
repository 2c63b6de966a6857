import { globSync } from "node:fs";
import { hasRealData, realData } from "@aab/testkit";
import { describe, expect, it } from "vitest";
import { ZTF } from "../src/index.ts";
import { glancesInFile } from "../src/packets/index.ts";

/** Each match is a distance, an r magnitude and a star score. */
function hostOf(matches, more = {}) {
  const fields = [1, 2, 3].flatMap((rank) =>
    ["distpsnr", "srmag", "sgscore"].map((name, at) => [name + rank, matches[rank - 1]?.[at] ?? -999]),
  );
  return ZTF.signs.host({ fields: { ...Object.fromEntries(fields), ...more } });
}
const at = (kind, offset) => ({ kind, offset });
const NONE = { kind: "none" };

// biome-ignore format: a table
it.each([
  ["nothing catalogued", [], {}, NONE],
  ["a faint source 8″ off", [[8, 21.5, 0.1]], {}, NONE],
  ["a bright star 6″ off", [[6, 15, 0.99]], { distnr: 6.1, magnr: 15, sharpnr: 0.2 }, NONE],
  ["a star under it", [[0.3, 19, 0.99]], {}, at("star", 0.3)],
  ["a bright galaxy 10″ off, behind a faint source", [[6, 21.5, 0.1], [10, 17, 0.1]], {}, at("galaxy", 10)],
  ["a knot in a galaxy", [[1.1, 19.8, 0.5], [5.5, 17.7, 0.1]], {}, at("galaxy", 5.5)],
  ["a nucleus beside a brighter galaxy", [[0.2, 18.6, 0], [9, 17.4, 0]], {}, at("galaxy", 0.2)],
  ["an unscored nucleus", [[0.2, 16, 0.5]], { distnr: 0.3, sharpnr: 0.4, neargaia: 0.2, maggaia: 18 }, at("galaxy", 0.2)],
  ["an unscored star", [[9, 13, 0.5]], { neargaiabright: 9.1, maggaiabright: 12.9 }, NONE],
  ["a galaxy in pieces", [[0.1, 17.9, 0.2], [2.5, 18, 0.5], [3.4, 17.5, 0.3]], { nmtchps: 38 }, at("galaxy", null)],
  ["a source in the reference alone", [[19, 21, 0.9]], { distnr: 0.2, magnr: 22, sharpnr: 0 }, at("source", 0.2)],
  ["a galaxy just out of reach", [[12, 19.4, 0.1]], {}, null],
  ["three stars that may hide a host", [[4, 18, 0.9], [5, 19, 0.9], [8, 19, 0.9]], {}, null],
])("the host of a ZTF alert with %s", (_, matches, more, expected) => {
  expect(hostOf(matches, more)).toEqual(expected);
});

it("an alert without matches' fields cannot tell its host", () => {
  expect(ZTF.signs.host({ fields: {} })).toBeNull();
});

describe.skipIf(!hasRealData)("real hosts", () => {
  it("put every alert of a tidal disruption event on its galaxy's nucleus", async () => {
    const hosts = [];
    for (const file of globSync(realData("ztf-catalogued/one-object/*")))
      for await (const { alert } of glancesInFile(file)) hosts.push(ZTF.signs.host(alert));
    expect(hosts.filter(({ kind, offset }) => kind === "galaxy" && offset > 0 && offset < 0.3)).toHaveLength(
      21,
    );
  });
});
