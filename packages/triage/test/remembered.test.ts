import { readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Funnel } from "../src/funnel.ts";
import { shortlist, triage, whyInCatalogues } from "../src/index.ts";
import { withRemembered } from "../src/list/remembered.ts";
import { fileOf, PACKETS, releasedNights, scratch } from "./night.ts";

const sources = [fileOf(PACKETS)];
const [COMING, PASSED] = ["2150-12-31", "2020-12-31"];
let made = 0;
const fresh = (name = "night") => scratch.path(`${++made}-${name}`);
const again = (out, options = {}) => shortlist({ dirs: [out], out, ...options });
const marked = (list) => list.shortlist.flatMap(({ oid, known }) => known.map(({ type }) => [oid, type]));

async function night(options = {}) {
  const out = fresh();
  return { out, list: await triage({ sources, out, ...options }) };
}

/** It has a row 5″ from each candidate, and one with no position. */
async function catalogue() {
  const path = fresh("quasars.csv");
  const rows = (await night()).list.shortlist.map(({ ra, dec }, at) => `Q${at},${ra},${dec + 5 / 3600}`);
  writeFileSync(path, ["name,ra,dec", ...rows, "Nowhere,,"].join("\n"));
  return path;
}

it("gives the same list without the options, and says so with no path", async () => {
  const known = [`AGN=${await catalogue()}`];
  const { out, list } = await night({ site: "keck", night: COMING, maxAirmass: 3, known, radius: 6 });
  expect(marked(list)[0][1]).toBe("AGN");
  expect(list.notices.join()).not.toContain("Remembered");
  const merged = await shortlist({ dirs: [out], out: fresh() });
  for (const next of [merged, await again(out), await triage({ sources, out })]) {
    expect(next.shortlist).toEqual(list.shortlist);
    expect(next.notices[0]).toMatch(
      /^Remembered from the last list: the site Maunakea, the night of 2150-12-31, an airmass of at most 3, the catalogue \d+-quasars.csv and a radius of 6″\.$/,
    );
    expect(next.notices.join()).toContain("no usable position");
    expect(next.notices.join()).not.toContain(scratch.path(""));
  }
  expect((await again(out, { site: "lick" })).observing).toMatchObject({
    site: { name: "Lick" },
    night: COMING,
  });
  await again(out, { site: false });
  expect(await again(out)).toMatchObject({ observing: null });
  expect(marked(await again(out))).not.toEqual([]);
  await triage({ sources, out, known: false });
  expect(withRemembered({}, [out])).toEqual({ options: {}, notices: [] });
  expect(readFileSync(join(out, "triage.json"), "utf8")).not.toContain("remembered");
});

it.each([
  [{ site: "-30.1,-70.8,2200" }, { site: "-30.1,-70.8,2200", maxAirmass: 3 }, "tonight"],
  [{}, {}, "no site or night"],
])("forgets a night that has passed, with %o", async (given, options, then) => {
  const { out } = await night({ ...given, night: PASSED, maxAirmass: 3 });
  expect(withRemembered({}, [out]).options).toEqual(options);
  expect((await again(out)).notices).toContain(
    `The last list was for the night of ${PASSED}, which has passed. This one is for ${then}.`,
  );
  expect((await again(out)).notices.join()).not.toContain(PASSED);
});

it("says that a table has gone until it is back, and follows a link that moves", async () => {
  const [table, link] = [await catalogue(), fresh("latest.csv")];
  symlinkSync(table, link);
  const { out, list } = await night({ known: [link], radius: 6 });
  renameSync(table, `${table}.new.csv`);
  const said = [];
  await whyInCatalogues(out, ["Nowhere"], undefined, (notice) => said.push(notice));
  for (const notices of [said, (await again(out)).notices, (await triage({ sources, out })).notices])
    expect(notices.join()).toMatch(/catalogue \d+-latest.csv is no longer where it was/);
  rmSync(link);
  symlinkSync(`${table}.new.csv`, link);
  expect(marked(await again(out))).toEqual(marked(list));
});

it("merges folders' catalogues, takes no side between sites, and keeps a merge's own", async () => {
  const nights = [
    await night({ site: "palomar", night: COMING, maxAirmass: 3, known: [await catalogue()] }),
    await night({ site: "P200", known: [await catalogue()] }),
    await night({ site: "keck" }),
  ];
  const dirs = nights.map(({ out }) => out);
  expect(withRemembered({}, dirs.slice(0, 2)).options).toMatchObject({
    site: "Palomar",
    known: { length: 2 },
  });
  const out = fresh();
  const list = await shortlist({ dirs, out });
  expect(list.observing).toBeNull();
  expect(list.notices.join()).toContain("different sites (Maunakea; Palomar)");
  await shortlist({ dirs, out, site: "lick", known: false });
  await shortlist({ dirs, out });
  expect(withRemembered({}, [out]).options).toEqual({ site: "Lick" });
});

it("remembers from the moment that a worker opens its folder, and hands on to the next night", async () => {
  const [first, second] = [fresh(), fresh()];
  const funnels = [await Funnel.open(first, false, { site: "keck" })];
  funnels.push(await Funnel.open(second, false, { follows: [first] }));
  const recalled = withRemembered({}, [second]);
  for (const { writer } of funnels) await writer.close();
  expect(recalled.options).toEqual({ site: "Maunakea" });
});

it("takes a released folder's site from its list, and names the catalogues that it cannot find", async () => {
  const out = releasedNights()("plain");
  const { observing } = (await night({ site: "20,-155,4000", night: COMING })).list;
  const old = JSON.parse(readFileSync(join(out, "shortlist.json"), "utf8"));
  old.shortlist[0].known = [{ catalogue: "TNS (tns.csv)", name: "2025abc", type: null, arcsec: 0 }];
  writeFileSync(join(out, "shortlist.json"), JSON.stringify({ ...old, observing }));
  const list = await again(out);
  expect(list.observing).toEqual(observing);
  expect(list.notices.join()).toContain("marked objects from TNS (tns.csv)");
  expect((await again(out)).observing).toEqual(observing);
});
