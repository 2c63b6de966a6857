import type { LookUp } from "@aab/catalogues";
import type { Known, Place } from "@aab/core";

/** An object, or a saved one of which there is only a position. */
export interface Named extends Partial<Place> {
  ids: readonly string[];
}

/** What the user's catalogues have on objects. A table is read once for any number of them, and only for new ones. */
export class KnownObjects {
  readonly #lookUp: LookUp | null;
  readonly #rows = new Map<string, Known[]>();

  constructor(lookUp: LookUp | null) {
    this.#lookUp = lookUp;
  }

  /** The tables may have been replaced by newer ones. */
  forget(): void {
    this.#rows.clear();
  }

  async finder(all: readonly Named[]): Promise<(one: Named) => Known[]> {
    const keysOf = ({ ids, ra, dec, mjd }: Named) =>
      ids.map((oid) => ({ id: `${oid} ${ra} ${dec} ${mjd}`, oid }));
    if (!this.#lookUp) return () => [];
    const sightings = all.flatMap((one) =>
      keysOf(one).map((key) => ({ ...key, candid: null, ra: one.ra, dec: one.dec, mjd: one.mjd })),
    );
    const rows = new Map(this.#rows);
    const found = await this.#lookUp.at(sightings.filter(({ id }) => !rows.has(id)));
    for (const { id } of sightings) {
      if (!rows.has(id)) rows.set(id, found.get(id) ?? []);
      this.#rows.set(id, rows.get(id) as Known[]);
    }
    return (one) => [
      ...new Map(
        keysOf(one).flatMap(
          ({ id }) => rows.get(id)?.map((row) => [JSON.stringify(row), row] as const) ?? [],
        ),
      ).values(),
    ];
  }

  get remarks(): string[] {
    return this.#lookUp?.remarks() ?? [];
  }
}
