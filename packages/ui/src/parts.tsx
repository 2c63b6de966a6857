import type { ComponentChildren } from "preact";

type Pairs = readonly (readonly [name: string, text: string | undefined])[];

export function Notices({ texts }: { texts: readonly string[] }) {
  return [...new Set(texts)].map((text) => (
    <p key={text} class="notice">
      {text}
    </p>
  ));
}

/** Short values, each under its name. A name's meaning shows when it is pointed at. */
export function Fields({ fields, meanings }: { fields: Pairs; meanings?: Record<string, string> }) {
  return (
    <dl class={fields.some(([name]) => name.length > 10) ? "fields long-names" : "fields"}>
      {fields.map(([name, value]) => (
        <div key={name}>
          <dt title={meanings?.[name]}>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Terms and their meanings, folded away. */
export function Definitions({ title, terms }: { title: string; terms: Pairs }) {
  const defined = terms.filter(([, meaning]) => meaning);
  if (defined.length === 0) return null;
  return (
    <details class="definitions">
      <summary>{title}</summary>
      <dl>{defined.map(([term, meaning]) => [<dt key="term">{term}</dt>, <dd key="text">{meaning}</dd>])}</dl>
    </details>
  );
}

/** What made the rows of a table or a chart. */
export function Scopes({ text }: { text: string | undefined }) {
  return text ? <p class="note scopes">{text}</p> : null;
}

interface TableProps<Cell> {
  table: {
    id: string;
    title: string;
    note?: string | undefined;
    columns: readonly { heading: string; definition?: string; numeric?: boolean }[];
    rows: readonly (readonly Cell[])[];
  };
  /** Shown in place of the title. */
  heading?: string;
  /** What shows when a cell is pointed at. */
  hintOf?(cell: Cell): string | undefined;
  /** It is read as a whole, so its rows do not become cards on a phone. */
  isMatrix?: boolean;
  /** What made its rows, if the page has not said so. */
  scopes?: string;
  /** Follows the definitions, under the table. */
  children?: ComponentChildren;
}

export function DataTable<Cell extends { text: string; value?: number | null; href?: string }>({
  table: { id, title, note, columns, rows },
  heading = title,
  hintOf,
  isMatrix,
  scopes,
  children,
}: TableProps<Cell>) {
  if (rows.length === 0) return null;
  const isWide = columns.length > 3 && !isMatrix;
  return (
    <div class={isWide ? "table wide" : isMatrix ? "table matrix" : "table"} data-table={id}>
      <h3>{heading}</h3>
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
                {row.map((cell, column) => (
                  <td
                    key={column}
                    class={classOf(cell.text, columns[column]?.numeric)}
                    data-value={cell.value ?? undefined}
                    data-heading={isWide ? columns[column]?.heading : undefined}
                    title={hintOf?.(cell)}
                  >
                    {cell.href ? <a href={cell.href}>{cell.text}</a> : cell.text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Scopes text={scopes} />
      {note && <p class="note">{note}</p>}
      <div class="under">
        <Definitions title="Definitions" terms={columns.map((one) => [one.heading, one.definition])} />
        {children}
      </div>
    </div>
  );
}

/** Only a long cell may wrap, such as a name or a figure with its interval. */
function classOf({ length }: string, isNumeric = false): string | undefined {
  if (isNumeric) return length > 20 ? "number ranged" : "number";
  return length > 24 ? "long" : undefined;
}
