import { readFileSync } from "node:fs";
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";

export interface Page {
  title: string;
  /** What follows the product's name in the bar at the top. */
  header?: ComponentChildren;
  main: ComponentChildren;
}

const END = "</body></html>\n";

/** All but the end, so that data can follow. */
function shell({ title, header, main }: Page, assets: ComponentChildren): string {
  const head = (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{`${title} · AstroAlertBench`}</title>
      <link rel="icon" href="data:," />
      {assets}
    </head>
  );
  const body = (
    <>
      <header>
        <strong class="product">AstroAlertBench</strong>
        {header}
      </header>
      <main>{main}</main>
    </>
  );
  return `<!doctype html><html lang="en">${renderToString(head)}<body>${renderToString(body)}`;
}

/** The escapes keep text from a model or a person from ending the script that holds it. */
export function inertJson(value: unknown): string {
  const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[<\u2028\u2029]/g, escaped);
}

/**
 * A page's built script and style. `from` is the URL of a module one folder below `src`, since the same path
 * then leads to them from the source, the built package and the command's bundle.
 */
export function assetsOf(name: string, from: string): { js: string; css: string } {
  const read = (file: string) => readFileSync(new URL(`../../dist/client/${file}`, from), "utf8");
  return { js: read(`${name}.js`), css: read(`${name}.css`) };
}

/** A page of a site, whose script and style are `assets` with .js and .css. */
export function linkedPage(page: Page, assets: string): string {
  const links = (
    <>
      <link rel="stylesheet" href={`${assets}.css`} />
      <script defer src={`${assets}.js`} />
    </>
  );
  return shell(page, links) + END;
}

/** One file that works offline. The script reads `data` with `embedded`. Each value has its own element, so no string holds them all. */
export function standalonePage(
  page: Page,
  { js, css }: ReturnType<typeof assetsOf>,
  data: Record<string, readonly unknown[]>,
): Buffer {
  const elements = Object.entries(data).flatMap(([part, values]) =>
    values.map((value) =>
      Buffer.from(`\n<script type="application/json" data-part="${part}">${inertJson(value)}</script>`),
    ),
  );
  return Buffer.concat([
    Buffer.from(shell(page, <style dangerouslySetInnerHTML={{ __html: css }} />)),
    ...elements,
    Buffer.from(`\n<script>${js}</script>${END}`),
  ]);
}
