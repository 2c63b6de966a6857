import { digitsOf, type Labelable, LONG, roundedId } from "./ids.ts";

const KEPT_DIGITS = 15;
/** IDs that look rounded are put down to chance, unless so many are less likely than this. */
const LEAST_CHANCE = 0.01;

const blockOf = (id: string) => id.slice(0, KEPT_DIGITS).padEnd(id.length, "0");
const sizeOfBlock = (id: string) => 10 ** (id.length - KEPT_DIGITS);

/** What a spreadsheet, which cuts or rounds, or a column of floats would make of an ID. */
function roundingsOf(id: string): string[] {
  const nearest = blockOf(String(BigInt(id) + BigInt(sizeOfBlock(id) / 2)));
  return [blockOf(id), nearest, String(Number(id)), String(BigInt(Number(id)))].filter((form) => form !== id);
}

/**
 * Finds rounded IDs among exact ones, from the rows that name no alert. An exact ID may be a neighbour's
 * rounding by chance, but then the table has many more neighbours that are not.
 */
export class RoundingWatch {
  readonly #alerts: readonly Labelable[];
  /** The roundings of the alerts' IDs, by their first 15 digits. */
  #roundings: Map<string, string[]> | undefined;
  readonly #suspects = new Set<string>();
  #first: Error | undefined;
  #expected = 0;

  constructor(alerts: readonly Labelable[]) {
    this.#alerts = alerts;
  }

  see({ oid, candid }: Pick<Labelable, "oid" | "candid">, where: () => string): void {
    const id = digitsOf(oid || (candid ?? ""));
    if (!LONG.test(id)) return;
    this.#roundings ??= Map.groupBy(
      new Set(
        this.#alerts
          .flatMap((alert) => [alert.oid, alert.candid ?? ""])
          .filter((exact) => LONG.test(exact) && exact.length <= 20)
          .flatMap(roundingsOf),
      ),
      blockOf,
    );
    const near = this.#roundings.get(blockOf(id));
    if (near?.includes(id)) {
      this.#first ??= roundedId(where(), id);
      this.#suspects.add(structuredClone(id));
    } else if (near) this.#expected += near.length / (sizeOfBlock(id) - near.length);
  }

  /** Call it after the last row. */
  check(): void {
    const [found, expected] = [this.#suspects.size, this.#expected];
    // Chernoff's bound on the tail of a Poisson count.
    const chance = Math.exp(found - expected + found * Math.log(expected / found));
    if (this.#first && found > expected && chance < LEAST_CHANCE) throw this.#first;
  }
}
