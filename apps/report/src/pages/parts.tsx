import { hintOf, type Table } from "@aab/reporting";
import type { Figure } from "@aab/reporting/charts";
import { assetsOf, linkedPage } from "@aab/ui";
import { DataTable, Scopes } from "@aab/ui/parts";
import type { ComponentChildren } from "preact";
import { type Exports, TABLE_FORMATS } from "../site/exports.ts";
import type { Site } from "../site/site.ts";

const ASSETS = "assets/site";

export function addAssets(site: Site): void {
  for (const [extension, text] of Object.entries(assetsOf("site", import.meta.url)))
    site.add(`${ASSETS}.${extension}`, text);
}

export interface SectionProps {
  site: Site;
  id: string;
  title: string;
}

export function page(
  title: string,
  links: readonly { href: string; text: string }[],
  content: ComponentChildren,
): string {
  const header = (
    <nav aria-label="Site">
      {links.map(({ href, text }) => (
        <a key={href} href={href}>
          {text}
        </a>
      ))}
    </nav>
  );
  return linkedPage({ title, header, main: [<h1 key="title">{title}</h1>, content] }, ASSETS);
}

const heading = ({ label, title }: Pick<Table, "label" | "title">) => (label ? `${label}. ${title}` : title);

export function Tables({ tables, exports }: { tables: readonly Table[]; exports: Exports }) {
  return tables
    .filter(({ rows }) => rows.length > 0)
    .map((table) => {
      const [{ id, title }, files] = [table, exports.table(table)];
      return (
        <DataTable
          key={id}
          table={table}
          heading={heading(table)}
          hintOf={hintOf}
          isMatrix={id.startsWith("confusion")}
          scopes={exports.scopesToShow(table.scopes)}
        >
          {TABLE_FORMATS.map(({ name, extension }) => (
            <a key={name} href={`${files}.${extension}`} download aria-label={`${title} as ${name}`}>
              {name}
            </a>
          ))}
        </DataTable>
      );
    });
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
            <Scopes text={exports.scopesToShow(figure.scopes)} />
          </figure>
        ))}
    </div>
  );
}
