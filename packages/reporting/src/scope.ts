/** What made one row of a table or a chart. Each part is in sentences. */
export interface Scope {
  /** Which alerts, under which protocol and prompt, and who published it. */
  source: string;
  labels: string;
  /** What else must be said of this row. Rows that differ only here have one letter. */
  caveats: readonly string[];
}

export interface Scoped {
  scope?: Scope | undefined;
}

const keyOf = ({ source, labels }: Scope) => `${source} ${labels}`;
const groupsOf = (scopes: readonly Scope[]) => [...Map.groupBy(scopes, keyOf).values()];
const sentences = (parts: readonly string[]) => [...new Set(parts)].filter(Boolean).join(" ");

/** a to z, then aa. */
const letterAt = (place: number): string =>
  (place < 26 ? "" : letterAt(Math.floor(place / 26) - 1)) + String.fromCharCode(97 + (place % 26));

/** The scope of each row, or undefined if none has its own. */
export function scopesOf(rows: readonly unknown[]): Scope[] | undefined {
  const scopes = rows.flatMap((row) => (row as Scoped | null)?.scope ?? []);
  if (scopes.length === 0) return undefined;
  if (scopes.length < rows.length) throw new Error("A row with no scope would take that of its neighbours.");
  return scopes;
}

/** The letter by which `describeScopes` knows each row, or undefined if they have one scope. */
export function lettersOf(scopes: readonly Scope[] = []): string[] | undefined {
  const keys = [...new Set(scopes.map(keyOf))];
  return keys.length > 1 ? scopes.map((scope) => letterAt(keys.indexOf(keyOf(scope)))) : undefined;
}

/** Each scope once, under its letter. Labels that all share come first. */
export function describeScopes(scopes: readonly Scope[]): string {
  const groups = groupsOf(scopes);
  const isShared = groups.length > 1 && new Set(scopes.map(({ labels }) => labels)).size === 1;
  const described = groups.map((group, place) =>
    sentences([
      groups.length > 1 ? `(${letterAt(place)})` : "",
      ...group.flatMap(({ source, labels, caveats }) => [source, isShared ? "" : labels, ...caveats]),
    ]),
  );
  return sentences([...(isShared ? scopes.map(({ labels }) => labels) : []), ...described]);
}
