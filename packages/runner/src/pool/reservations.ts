interface Reservation {
  usd: number;
  /** A conversation that was begun and has no money set apart yet, as after a restart, is not under way. */
  isUnderWay: boolean;
}

/** The money that one run's begun conversations still need, by their places. */
export class Reservations {
  /** Of them all, and of those under way, less what their requests hold now. */
  usd = 0;
  underWayUsd = 0;
  underWay = 0;
  readonly #byPlace = new Map<number, Reservation>();

  get size(): number {
    return this.#byPlace.size;
  }

  has(place: number): boolean {
    return this.#byPlace.has(place);
  }

  isUnderWay(place: number): boolean {
    return this.#byPlace.get(place)?.isUnderWay ?? false;
  }

  set(place: number, usd: number, isUnderWay: boolean): void {
    this.delete(place);
    const reservation = { usd: 0, isUnderWay };
    this.#byPlace.set(place, reservation);
    this.underWay += Number(isUnderWay);
    this.#add(reservation, usd);
  }

  delete(place: number): void {
    const reservation = this.#byPlace.get(place);
    if (!reservation) return;
    this.#add(reservation, -reservation.usd);
    this.underWay -= Number(reservation.isUnderWay);
    this.#byPlace.delete(place);
    if (this.#byPlace.size === 0) this.usd = this.underWayUsd = 0;
  }

  /** Lends a request its part of a reservation, until the function returned is called. */
  lend(place: number, usd: number): () => void {
    const reservation = this.#byPlace.get(place);
    if (!reservation) return () => {};
    const lentUsd = Math.min(usd, reservation.usd);
    this.#add(reservation, -lentUsd);
    return () => {
      if (this.#byPlace.get(place) === reservation) this.#add(reservation, lentUsd);
    };
  }

  #add(reservation: Reservation, usd: number): void {
    reservation.usd += usd;
    this.usd += usd;
    if (reservation.isUnderWay) this.underWayUsd += usd;
  }
}
