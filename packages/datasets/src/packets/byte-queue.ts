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
