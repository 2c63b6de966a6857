export interface Labelable {
  id: string;
  oid: string;
  candid: string | null;
}

/** For each of a table's ID columns, whether it `looksRounded`. */
export interface Rounded {
  oid: boolean;
  candid: boolean;
}

const SCIENTIFIC = /^\d(?:[.,](\d+))?e\+?(\d\d)$/i;
export const LONG = /^\d{16,}$/;

export const isScientific = (cell: string) => SCIENTIFIC.test(cell);

/** A whole number without the marks of thousands or the ".0" that a spreadsheet adds. */
export function digitsOf(cell: string): string {
  if (!/^\d.*\D/.test(cell)) return cell;
  return cell.replace(/[\s,.'’_](?=\d{3}(?:[\s,.'’_]|$))/g, "").replace(/[.,]0+$/, "");
}

/** One ID may end in zeros by chance. A whole column does so after a spreadsheet, and fits in doubles after pandas. */
export function looksRounded(cells: readonly string[]): boolean {
  const long = [...new Set(cells.map(digitsOf).filter((cell) => LONG.test(cell)))];
  const isDouble = (id: string) => [String(Number(id)), String(BigInt(Number(id)))].includes(id);
  return (
    (long.length > 0 && long.every((id) => /^\d{15}0+$/.test(id))) ||
    (long.length > 2 && long.every((id) => id.length > 16 && id.length < 21 && isDouble(id)))
  );
}

export function roundedId(where: string, cell: string): Error {
  return new Error(
    `${where}: the ID ${cell} has been rounded, as a spreadsheet or a column of floats does to more than 15 digits, and neighbouring objects differ only in the last ones. Use the file as it was before, or make it again with its IDs as text.`,
  );
}

/** Finds the alerts that a table's row names. */
export class IdIndex<Alert extends Labelable> {
  readonly #byOid: Map<string, Alert[]>;
  readonly #byCandid: Map<string | null, Alert[]>;
  readonly #hasLongOids: boolean;

  constructor(alerts: readonly Alert[]) {
    this.#byOid = Map.groupBy(alerts, ({ oid }) => oid.toLowerCase());
    this.#byCandid = Map.groupBy(alerts, ({ candid }) => candid);
    this.#hasLongOids = alerts.some(({ oid }) => LONG.test(oid));
  }

  /** The alerts with exactly this name. A Rubin alert goes by its own ID too, which is the one that a model sees. */
  named(name: string): readonly Alert[] {
    const found = this.#byOid.get(name.toLowerCase());
    if (found || !this.#hasLongOids) return found ?? [];
    const digits = digitsOf(name);
    return this.#byOid.get(digits) ?? this.#byCandid.get(digits) ?? [];
  }

  /** A row with a candid names that alert, and one without names every alert of its object. One ID of the two must be exact. */
  find(
    { oid, candid }: Pick<Labelable, "oid" | "candid">,
    rounded: Rounded,
    where: () => string,
  ): readonly Alert[] {
    const ofObject = this.named(oid);
    const isOidLost = this.#hasLongOids && (isScientific(oid) || (rounded.oid && LONG.test(digitsOf(oid))));
    if (candid === null) {
      if (ofObject.length === 0 && isOidLost) throw roundedId(where(), oid);
      return ofObject;
    }
    const own = ofObject.length > 0 ? among(ofObject, oid, candid, where) : [];
    if (own.length > 0) return own;
    // An object may have several IDs, so its alert may be under another. A rounded candid may be a neighbour's.
    if (rounded.candid && (ofObject.length > 0 || (oid !== "" && !this.#hasLongOids))) return [];
    const exact = this.#byCandid.get(digitsOf(candid));
    if (
      !exact &&
      ofObject.length === 0 &&
      (oid === "" || isOidLost) &&
      (rounded.candid || isScientific(candid))
    )
      throw roundedId(where(), candid);
    return exact ?? [];
  }
}

function among<Alert extends Labelable>(
  ofObject: readonly Alert[],
  oid: string,
  candid: string,
  where: () => string,
): readonly Alert[] {
  if (ofObject.every((alert) => alert.candid === null)) return ofObject;
  const written = digitsOf(candid);
  const exact = ofObject.filter((alert) => alert.candid === written);
  if (exact.length > 0) return exact;

  const rounded = ofObject.filter((alert) => couldRoundTo(Number(alert.candid), written, where));
  if (rounded.length > 1) {
    throw new Error(
      `${where()}: the candid ${candid} has been rounded, and fits ${rounded.length} alerts of ${oid}. Save that column as text.`,
    );
  }
  return rounded;
}

/** Spreadsheets and pandas keep about 15 of a candid's 19 digits, or show as few as three. */
function couldRoundTo(candid: number, written: string, where: () => string): boolean {
  const scientific = SCIENTIFIC.exec(written);
  if (!scientific && !/^\d+$/.test(written))
    throw new Error(`${where()}: ${JSON.stringify(written)} is not a candid.`);
  const lastDigit = scientific ? 10 ** (Number(scientific[2]) - (scientific[1]?.length ?? 0)) : 0;
  return Math.abs(candid - Number(written.replace(",", "."))) <= Math.max(lastDigit, candid * 2e-14);
}
