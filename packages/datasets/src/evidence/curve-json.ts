import type { FluxPoint } from "@aab/core";

/** Writes light curves as JSON. An object's next curve begins with the points of its last, and those are not written again. */
export class CurveJson {
  #points: readonly FluxPoint[] = [];
  #bytes = Buffer.alloc(0);
  /** Where each point's text begins, and last their end. */
  readonly #starts = [0];

  /** What goes between the brackets. The next call overwrites it. */
  of(curve: readonly FluxPoint[]): Uint8Array {
    let at = 0;
    while (at < curve.length && curve[at] === this.#points[at]) at++;
    this.#starts.length = at + 1;
    let end = this.#starts[at] as number;
    for (; at < curve.length; at++) {
      const text = (at > 0 ? "," : "") + JSON.stringify(curve[at]);
      const most = end + Buffer.byteLength(text);
      if (most > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * most);
      end += this.#bytes.write(text, end);
      this.#starts.push(end);
    }
    this.#points = curve;
    return this.#bytes.subarray(0, end);
  }
}
