import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as sky from "@aab/sky";
import { parseTable } from "@aab/tables/cells";
import { Scratch } from "@aab/testkit";
import { madeUpLists, opinionOf, RUBIN_IDS } from "@aab/testkit/made-up-lists";
import { releasedNightsIn } from "@aab/testkit/nights";
import { shortlist } from "@aab/triage";
import { afterAll, expect, it } from "vitest";
import { showList } from "../src/index.ts";

const { madeUpList, madeUpTarget } = madeUpLists(sky);

const scratch = new Scratch();
afterAll(scratch.remove);
const rowsOf = (text: string, ...names: string[]) =>
  parseTable("file", text, Object.fromEntries(names.map((name) => [name, [name]])), names).rows.map(
    ({ cells }) => Object.values(cells),
  );

it("a night's outputs are written again as its list grows from nothing", () => {
  const dir = scratch.path();
  const listed = () =>
    rowsOf(readFileSync(join(dir, "shortlist.csv"), "utf8"), "rank", "oid", "candid", "ra", "dec");
  showList(dir, madeUpList([], { span: null }));
  expect(listed()).toEqual([]);
  const table = {
    id: "purity",
    title: "Purity",
    columns: [{ heading: "Top" }],
    rows: [[{ text: "<b>ten" }]],
  };
  showList(dir, madeUpList([madeUpTarget(1, { ...RUBIN_IDS, opinion: opinionOf("</script><!--") })]), [
    table,
  ]);
  expect(listed()).toEqual([["1", RUBIN_IDS.oid, RUBIN_IDS.candid, "150.0000000", "2.2100000"]]);
  const html = readFileSync(join(dir, "index.html"), "utf8");
  expect(html).toContain("&lt;b>ten");
  expect(html).not.toContain("</script><!--");
});

it("an edited shortlist.csv is moved aside, and a released one that is not edited is replaced", async () => {
  const out = releasedNightsIn(scratch)("plain");
  const headings = () => readFileSync(join(out, "shortlist.csv"), "utf8").split("\n")[0];
  const released = headings();
  expect((await shortlist({ dirs: [out], out, top: 1, show: showList })).notices).toEqual([]);
  expect(headings()).toMatch(new RegExp(`^${released},rise_error,`));
  for (const number of [1, 2]) {
    writeFileSync(join(out, "shortlist.csv"), `mine ${number}`);
    expect((await shortlist({ dirs: [out], out, show: showList })).notices).toEqual([
      expect.stringContaining(`shortlist.edited-${number}.csv`),
    ]);
    expect(readFileSync(join(out, `shortlist.edited-${number}.csv`), "utf8")).toBe(`mine ${number}`);
    expect(readFileSync(join(out, "shortlist.csv"), "utf8")).toMatch(/^rank|oid/);
  }
});
