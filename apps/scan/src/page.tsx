import { type AlertClass, counted } from "@aab/core";
import { dateOfMjd, nightText, SIMULATED_WARNING } from "@aab/follow-up/formats";
import type { Table } from "@aab/reporting";
import type { Shortlist } from "@aab/triage/shortlist";
import { renderToString } from "preact-render-to-string";
import { FunnelSection } from "./funnel.tsx";
import { asset } from "./page/asset.ts";

const SOUGHT: Record<AlertClass, string> = {
  SN: "Supernova",
  AGN: "AGN",
  VS: "Variable star",
  asteroid: "Asteroid",
  bogus: "Artefact",
};

const END = "</body></html>";

function Header({
  list: { target, simulated, funnel, span, observing, notices, shortlist },
}: {
  list: Shortlist;
}) {
  const when = span ? `, ${dateOfMjd(span.fromMjd).replace(" UTC", "")} to ${dateOfMjd(span.toMjd)}` : "";
  return (
    <header>
      <h1>{SOUGHT[target]} candidates</h1>
      <p>
        <a href="#funnel">
          {shortlist.length.toLocaleString("en-US")} from{" "}
          {counted(funnel.read, simulated ? "simulated alert" : "alert")}
        </a>
        {when}. {observing && `${nightText(observing)}.`}
      </p>
      {[...(simulated ? [SIMULATED_WARNING] : []), ...notices].map((notice) => (
        <p class="notice" key={notice}>
          {notice}
        </p>
      ))}
    </header>
  );
}

/** One file that works offline. Each target has an element of its own, so no string holds them all. */
export function pageOf(list: Shortlist, tables: readonly Table[]): Buffer {
  const frame = renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${list.simulated ? "Simulated: " : ""}${SOUGHT[list.target]} candidates`}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: asset("scan.css") }} />
      </head>
      <body>
        <Header list={list} />
        <main>
          <div id="scan" />
          <noscript>This page needs JavaScript. The list is also in shortlist.csv.</noscript>
          <FunnelSection list={list} tables={tables} />
        </main>
      </body>
    </html>,
  );
  const stored = (part: string, value: unknown) =>
    `<script type="application/json" data-part="${part}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>\n`;
  const { shortlist, disputed, ...about } = list;
  return Buffer.concat([
    Buffer.from(`<!doctype html>${frame.slice(0, -END.length)}\n${stored("about", about)}`),
    ...shortlist.map((target) => Buffer.from(stored("shortlist", target))),
    ...disputed.map((target) => Buffer.from(stored("disputed", target))),
    Buffer.from(`<script>${asset("scan.js")}</script>${END}\n`),
  ]);
}
