import { HOSTILE_TEXT } from "@aab/testkit";
import { parseHTML } from "linkedom";
import { h } from "preact";
import { afterEach, expect, it, vi } from "vitest";
import { embedded, hrefOf, inAddress } from "../client/index.ts";
import { linkedPage, standalonePage } from "../src/page.tsx";
import { DataTable, Fields, Notices } from "../src/parts.tsx";

afterEach(() => vi.unstubAllGlobals());

const drawn = (main) => parseHTML(linkedPage({ title: "T", main }, "site")).document;
const texts = (document, selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent);

it("gives a script back its data whole, whatever text it holds", () => {
  const rows = [{ text: HOSTILE_TEXT }, { text: "</script><!--<script>\u2028" }];
  const assets = { js: "start()", css: "a>b{}" };
  const html = standalonePage({ title: "T", main: "" }, assets, { rows, none: [] }).toString();
  expect(html.match(/<\/?script/g)).toHaveLength(6);
  expect(html).toMatch(/<style>a>b{}<\/style>.*<script>start\(\)<\/script><\/body><\/html>\n$/s);
  vi.stubGlobal("document", parseHTML(html).document);
  expect([embedded("rows"), embedded("none")]).toEqual([rows, []]);
});

it("puts a site's page in the same shell, with its title as text", () => {
  const html = linkedPage({ title: "</title><b>", header: "Links", main: "Words" }, "assets/site");
  expect(html).toContain("<title>&lt;/title>&lt;b> · AstroAlertBench</title>");
  expect(html.match(/(?<=(href|src)=")[^"]+/g)).toEqual(["data:,", "assets/site.css", "assets/site.js"]);
  expect(texts(parseHTML(html).document, "header, main")).toEqual(["AstroAlertBenchLinks", "Words"]);
});

it("draws a table with its values, links, hints and definitions", () => {
  const table = {
    id: "runs",
    title: "Runs",
    note: "Simulated.",
    columns: [{ heading: "Run" }, { heading: "Right", definition: "Of all.", numeric: true }],
    rows: [
      [
        { text: HOSTILE_TEXT, href: "run.html" },
        { text: "0%", value: 0 },
      ],
    ],
  };
  const document = drawn(h(DataTable, { table, hintOf: ({ value }) => (value === 0 ? "None" : undefined) }));
  expect(texts(document, "h3, a[href='run.html'], .note, dt, dd")).toEqual([
    "Runs",
    HOSTILE_TEXT,
    "Simulated.",
    "Right",
    "Of all.",
  ]);
  expect(texts(document, "td.number[data-value='0'][title=None]")).toEqual(["0%"]);
  expect(texts(drawn(h(DataTable, { table: { ...table, rows: [] } })), "main")).toEqual([""]);
});

it("shows each notice once, and each field under its name", () => {
  const document = drawn([
    h(Notices, { texts: ["One", "Two", "One"] }),
    h(Fields, { fields: [["fwhm", "2.3"]], meanings: { fwhm: "Width" } }),
  ]);
  expect(texts(document, ".notice, dt[title=Width], dd")).toEqual(["One", "Two", "fwhm", "2.3"]);
});

it("keeps state in the address, without empty values or strangers' keys", () => {
  const hash = hrefOf({ find: "a&b=c", sort: "" });
  expect(hash).toBe("#find=a%26b%3Dc");
  vi.stubGlobal("location", { hash: `${hash}&toString=1` });
  expect(inAddress({ find: "", sort: "" })).toEqual({ find: "a&b=c", sort: "" });
});
