/** Lets a decoder look at the next bytes of a stream before it takes them. */
export class ByteQueue {
  readonly #chunks: AsyncIterator<Uint8Array> | Iterator<Uint8Array>;
  #held: Buffer = Buffer.alloc(0);

  constructor(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>) {
    this.#chunks =
      Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  }

  /** At least `length` bytes, or all that are left. */
  async peek(length: number): Promise<Buffer> {
    const parts: Uint8Array[] = this.#held.length > 0 ? [this.#held] : [];
    for (let total = this.#held.length; total < length; ) {
      const next = await this.#chunks.next();
      if (next.done) break;
      parts.push(next.value);
      total += next.value.length;
    }
    const [only] = parts;
    this.#held = parts.length === 1 && Buffer.isBuffer(only) ? only : Buffer.concat(parts);
    return this.#held;
  }

  /** The next line with its end; null if it is longer than `most` bytes. */
  async peekLine(most: number): Promise<Buffer | null> {
    for (let wanted = 1; ; wanted = Math.min(most + 1, 2 * this.#held.length + 1)) {
      const held = await this.peek(wanted);
      const end = held.indexOf("\n") + 1 || (held.length < wanted ? held.length : -1);
      if (end >= 0 || held.length > most) return end >= 0 && end <= most ? held.subarray(0, end) : null;
    }
  }

  /** All that is left, for a form that cannot be streamed. */
  async all(most: number): Promise<Buffer> {
    const held = await this.peek(most + 1);
    if (held.length <= most) return held;
    throw new Error(`it is over the limit of ${most / 2 ** 20} MiB for a file that is read whole`);
  }

  skip(length: number): void {
    this.#held = this.#held.subarray(length);
  }

  /** The bytes not yet taken, as a stream again. */
  async *rest(): AsyncGenerator<Uint8Array> {
    try {
      for (let bytes = await this.peek(1); bytes.length > 0; bytes = await this.peek(1)) {
        this.skip(bytes.length);
        yield bytes;
      }
    } finally {
      await this.close();
    }
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}
