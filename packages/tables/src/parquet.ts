import { brotliDecompressSync, gunzipSync, zstdDecompressSync } from "node:zlib";
import { MAX_TABLE_BYTES, messageOf } from "@aab/core";
import {
  type AsyncBuffer,
  asyncBufferFromFile,
  type ColumnData,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetReadObjects,
  parquetSchema,
} from "hyparquet";

const within = (maxOutputLength: number) => ({ maxOutputLength: Math.max(1, maxOutputLength) });
const COMPRESSORS = {
  GZIP: (page: Uint8Array, length: number) => gunzipSync(page, within(length)),
  BROTLI: (page: Uint8Array, length: number) => brotliDecompressSync(page, within(length)),
  ZSTD: (page: Uint8Array, length: number) => zstdDecompressSync(page, within(length)),
};
const CODECS = ["UNCOMPRESSED", "SNAPPY", ...Object.keys(COMPRESSORS)];

/** A Parquet file, read a row group at a time. An error's message is a clause, for the caller to name the file. */
export class ParquetTable {
  readonly columns: string[];
  readonly rows: number;
  readonly #file: AsyncBuffer;
  readonly #metadata: FileMetaData;

  private constructor(file: AsyncBuffer, metadata: FileMetaData) {
    this.#file = file;
    this.#metadata = metadata;
    this.columns = parquetSchema(metadata).children.map(({ element }) => element.name);
    this.rows = Number(metadata.num_rows);
  }

  /** `source` is a path, or the file's bytes. */
  static async open(source: string | Uint8Array): Promise<ParquetTable> {
    const file =
      typeof source === "string" ? await asyncBufferFromFile(source) : new Uint8Array(source).buffer;
    return orDamaged(async () => new ParquetTable(file, await parquetMetadataAsync(file)));
  }

  /** What the file's writer has noted under this key. */
  note(key: string): string | undefined {
    return this.#metadata.key_value_metadata?.find((entry) => entry.key === key)?.value;
  }

  /** Only these columns are read. 64-bit integers are bigints, and binary cells stay bytes. */
  async *rowGroups(columns: string[]): AsyncGenerator<Record<string, unknown>[]> {
    for (const range of this.#ranges(columns)) yield await orDamaged(() => parquetReadObjects(range));
  }

  /** The same, as each column's cells, which take far less memory than an object for each row. */
  async *columnGroups(columns: string[]): AsyncGenerator<unknown[][]> {
    for (const range of this.#ranges(columns)) {
      const group = columns.map(() => new Array<unknown>(range.rowEnd - range.rowStart));
      const onChunk = ({ columnName, columnData, rowStart }: ColumnData) => {
        const cells = group[columns.indexOf(columnName)] ?? [];
        for (let at = 0; at < columnData.length; at++) cells[rowStart - range.rowStart + at] = columnData[at];
      };
      await orDamaged(() => parquetRead({ ...range, onChunk }));
      yield group;
    }
  }

  *#ranges(columns: string[]) {
    let rowEnd = 0;
    for (const group of this.#metadata.row_groups) {
      const chunks = group.columns.flatMap(({ meta_data: chunk }) =>
        chunk && columns.includes(chunk.path_in_schema[0] ?? "") ? [chunk] : [],
      );
      if (chunks.reduce((sum, chunk) => sum + Number(chunk.total_uncompressed_size), 0) > MAX_TABLE_BYTES)
        throw new Error("it has a row group over the limit of 256 MiB; save it with smaller row groups");
      const unknown = chunks.find(({ codec }) => !CODECS.includes(codec));
      if (unknown)
        throw new Error(`it is compressed with ${unknown.codec}; save it with snappy, gzip or zstd`);

      const rowStart = rowEnd;
      rowEnd += Number(group.num_rows);
      const range = { file: this.#file, metadata: this.#metadata, columns, rowStart, rowEnd };
      yield { ...range, compressors: COMPRESSORS, utf8: false };
    }
  }
}

async function orDamaged<Result>(read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (cause) {
    if (cause instanceof Error && "syscall" in cause) throw cause;
    throw new Error(
      `it is a Parquet file that is cut off or damaged (${messageOf(cause)}); download it again`,
    );
  }
}
