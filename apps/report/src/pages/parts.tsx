import { hintOf, type Table } from "@aab/reporting";
import type { Figure } from "@aab/reporting/charts";
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { type Exports, TABLE_FORMATS } from "../site/exports.ts";

export interface Link {
  href: string;
  text: string;
}

export function page(title: string, links: readonly Link[], content: ComponentChildren): string {
  return `<!doctype html>${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · AstroAlertBench`}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="assets/site.css" />
        <script defer src="assets/site.js" />
      </head>
      <body>
        <header>
          <nav aria-label="Site">
            <strong>AstroAlertBench</strong>
            {links.map(({ href, text }) => (
              <a key={href} href={href}>
                {text}
              </a>
            ))}
          </nav>
        </header>
        <main>
          <h1>{title}</h1>
          {content}
        </main>
      </body>
    </html>,
  )}\n`;
}

export function Notices({ texts }: { texts: readonly string[] }) {
  return [...new Set(texts)].map((text) => (
    <p key={text} class="notice">
      {text}
    </p>
  ));
}

const heading = ({ label, title }: Pick<Table, "label" | "title">) => (label ? `${label}. ${title}` : title);

export function DataTable({ table, exports }: { table: Table; exports: Exports }) {
  const { title, note, columns, rows } = table;
  if (rows.length === 0) return null;
  const files = exports.table(table);
  const defined = columns.filter(({ definition }) => definition);
  // On a phone, each row of a wide table becomes a card. A confusion matrix is read as a whole.
  const isWide = columns.length > 3 && !table.id.startsWith("confusion");
  return (
    <div class={isWide ? "table wide" : "table"} data-table={table.id}>
      <h3>{heading(table)}</h3>
      {/* Focusable, so that a keyboard can scroll a wide table. */}
      <div class="scroll" tabindex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              {columns.map(({ heading, definition, numeric }) => (
                <th key={heading} scope="col" class={numeric ? "number" : undefined} title={definition}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {row.map(({ text, value, href, ...cell }, column) => (
                  <td
                    key={column}
                    class={columns[column]?.numeric ? "number" : text.length > 24 ? "long" : undefined}
                    data-value={value ?? undefined}
                    data-heading={isWide ? columns[column]?.heading : undefined}
                    title={hintOf({ text, ...cell })}
                  >
                    {href ? <a href={href}>{text}</a> : text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {note && <p class="note">{note}</p>}
      <div class="under">
        {defined.length > 0 && (
          <details>
            <summary>Definitions</summary>
            <dl>
              {defined.map(({ heading, definition }) => [
                <dt key="term">{heading}</dt>,
                <dd key="meaning">{definition}</dd>,
              ])}
            </dl>
          </details>
        )}
        {TABLE_FORMATS.map(({ name, extension }) => (
          <a key={name} href={`${files}.${extension}`} download aria-label={`${title} as ${name}`}>
            {name}
          </a>
        ))}
      </div>
    </div>
  );
}

export function Tables({ tables, exports }: { tables: readonly Table[]; exports: Exports }) {
  return tables.map((table) => <DataTable key={table.id} table={table} exports={exports} />);
}

export function Figures({
  figures,
  exports,
}: {
  figures: readonly ((Figure & Pick<Table, "label">) | null)[];
  exports: Exports;
}) {
  return (
    <div class="figures">
      {figures
        .filter((figure) => figure !== null)
        .map((figure) => (
          <figure key={figure.id} data-figure={figure.id}>
            <figcaption>
              <h3>{heading(figure)}</h3>
              <p class="note">
                {figure.caption}{" "}
                <a href={exports.figure(figure)} download aria-label={`${figure.title} as SVG`}>
                  SVG
                </a>
              </p>
            </figcaption>
            {/* The markup was built as a DOM, which escaped its text. */}
            <div dangerouslySetInnerHTML={{ __html: figure.svg }} />
          </figure>
        ))}
    </div>
  );
}
