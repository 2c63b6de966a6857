// Binary and ASCII tables in FITS, read in one pass so that they may be gzipped.
import { MAX_TABLE_BYTES } from "@aab/core";
import { bytesOf, damaged } from "../file.ts";
import { cellReader, type Datatype, integerIn, sizeOf } from "./binary.ts";
import { type Column, cellOf, type Format, otherFrame, takesTablesFrame } from "./described.ts";

const BLOCK = 2880;
const BATCH_BYTES = 2 ** 16;
const MOST_HEADER_BLOCKS = 10_000;
const DATATYPES: Record<string, Datatype> = {
  L: "boolean",
  X: "bit",
  B: "unsignedByte",
  I: "short",
  J: "int",
  K: "long",
  A: "char",
  E: "float",
  D: "double",
  C: "floatComplex",
  M: "doubleComplex",
  // These point to an array after the rows, and are as wide as a complex number.
  P: "floatComplex",
  Q: "doubleComplex",
};

/** Gives the next so many bytes, or fewer at the file's end. */
function taker(pieces: AsyncIterator<Buffer>) {
  let rest: Buffer = Buffer.alloc(0);
  return async (length: number): Promise<Buffer> => {
    const parts = [rest];
    for (let size = rest.length; size < length; ) {
      const { done, value } = await pieces.next();
      if (done) break;
      parts.push(value);
      size += value.length;
    }
    const bytes = parts.length > 1 ? Buffer.concat(parts) : rest;
    rest = bytes.subarray(length);
    return bytes.subarray(0, length);
  };
}

const numberIn = (text: string) => Number(text.replace(/d/i, "e"));

class Header {
  readonly comments: string[] = [];
  /** As written, so that a 64-bit TNULL stays exact. */
  readonly #values = new Map<string, string>();

  /** Whether the header ends in this block. */
  add(block: Buffer): boolean {
    for (let at = 0; at < BLOCK; at += 80) {
      const card = block.toString("latin1", at, at + 80);
      const key = card.slice(0, 8).trim();
      if (key === "END") return true;
      if (key === "COMMENT") this.comments.push(card.slice(8).trimEnd());
      const [, quoted, bare] = /^.{8}=\s*(?:'((?:[^']|'')*)'|([^/]*))/.exec(card) ?? [];
      const value = quoted?.replaceAll("''", "'") ?? bare;
      if (value !== undefined) this.#values.set(key, value.trim());
    }
    return false;
  }

  text(key: string): string | undefined {
    return this.#values.get(key);
  }

  number(key: string, otherwise = Number.NaN): number {
    const text = this.text(key);
    return text ? numberIn(text) : otherwise;
  }

  /** The numbers from 1 to a key's value, which FITS keeps under a thousand. */
  upTo(key: string): number[] {
    return Array.from({ length: Math.min(999, this.number(key)) }, (_, at) => at + 1);
  }

  get dataBytes(): number {
    const axes = this.upTo("NAXIS").map((axis) => this.number(`NAXIS${axis}`));
    const values = axes.length === 0 ? 0 : axes.reduce((product, length) => product * length);
    return (
      (Math.abs(this.number("BITPIX")) / 8) * this.number("GCOUNT", 1) * (this.number("PCOUNT", 0) + values)
    );
  }
}

/** Astropy keeps a SkyCoord's frame as YAML in comments, with a backslash where it has broken a line. */
async function astropyColumns(path: string, { comments }: Header): Promise<Column[]> {
  const [first = -1, last] = ["BEGIN", "END"].map((mark) =>
    comments.indexOf(`--${mark}-ASTROPY-SERIALIZED-COLUMNS--`),
  );
  if (first < 0) return [];
  const yaml = comments
    .slice(first + 1, last)
    .map((line) => (line.length > 70 ? line.slice(0, 70) : `${line}\n`));
  return (await (await import("./astropy.ts")).readAstropyHeader(path, yaml.join(""))).columns;
}

async function columnsIn(path: string, header: Header): Promise<Column[]> {
  const equinox = Number(
    /\d{4}[\d.]*/.exec(String(header.number("EQUINOX") || header.text("EQUINOX")))?.[0] ?? 2000,
  );
  const system = header.text("RADESYS") || header.text("RADECSYS") || (equinox < 1984 ? "FK4" : "FK5");
  const stated = await astropyColumns(path, header);
  return header.upTo("TFIELDS").map((n) => {
    const name = header.text(`TTYPE${n}`) ?? "";
    const own = stated.find((column) => column.name === name);
    const frame = own?.frame || (takesTablesFrame(name) ? otherFrame(system, equinox) : "");
    return { name, unit: header.text(`TUNIT${n}`) || (own?.unit ?? ""), frame };
  });
}

interface Field {
  /** Where it ends within a row. */
  end: number;
  read(bytes: Buffer, row: number): string;
}

const scalingOf = (header: Header, n: number) => ({
  scale: header.number(`TSCAL${n}`, 1),
  zero: header.number(`TZERO${n}`, 0),
});

function binaryFields(path: string, header: Header): Field[] {
  let end = 0;
  return header.upTo("TFIELDS").map((n) => {
    const [, repeat, code = ""] = /^(\d*)([A-Z])/.exec(header.text(`TFORM${n}`)?.toUpperCase() ?? "") ?? [];
    const [type, count, start] = [DATATYPES[code], Number(repeat || 1), end];
    if (!type) throw damaged(path, `TFORM${n} is no type`);
    end += sizeOf(type, count);
    const read = cellReader({ type, blank: integerIn(header.text(`TNULL${n}`)), ...scalingOf(header, n) });
    const refuse = () => {
      throw new Error(
        `${path} has arrays of varying length in its column ${header.text(`TTYPE${n}`)}, which are not read. Save it with a fixed width, or as a VOTable.`,
      );
    };
    return { end, read: /[PQ]/.test(code) ? refuse : (bytes, row) => read(bytes, row + start, count) };
  });
}

function asciiFields(header: Header): Field[] {
  return header.upTo("TFIELDS").map((n) => {
    const [, code, width] = /^([AIFED])(\d+)/.exec(header.text(`TFORM${n}`)?.toUpperCase() ?? "") ?? [];
    const [start, blank] = [header.number(`TBCOL${n}`) - 1, header.text(`TNULL${n}`)];
    const { scale, zero } = scalingOf(header, n);
    const end = start + Number(width);
    const read = (bytes: Buffer, row: number) => {
      const text = bytes.toString("latin1", row + start, row + end).trim();
      if (text === blank || text === "") return "";
      if (code === "A") return text;
      return scale === 1 && zero === 0 ? text.replace(/d/i, "e") : cellOf(numberIn(text) * scale + zero);
    };
    return { end, read };
  });
}

export const read: Format = async function* (file, choose) {
  const { path } = file;
  const pieces = bytesOf(file);
  const take = taker(pieces);
  const takeAll = async (length: number) => {
    const bytes = await take(length);
    if (bytes.length < length) throw damaged(path, "it ends before its header says that it should");
    return bytes;
  };

  async function* rowsOf(header: Header, used: readonly number[]): AsyncGenerator<string[][]> {
    const [width, rows] = [header.number("NAXIS1"), header.number("NAXIS2")];
    const fields = header.text("XTENSION") === "TABLE" ? asciiFields(header) : binaryFields(path, header);
    if (!(width > 0 && width <= MAX_TABLE_BYTES && fields.every(({ end }) => end <= width)))
      throw damaged(path, "its columns do not fit its rows");
    const atOnce = Math.ceil(BATCH_BYTES / width);
    for (let first = 0; first < rows; first += atOnce) {
      const length = Math.min(atOnce, rows - first);
      const bytes = await takeAll(length * width);
      yield Array.from({ length }, (_, row) => {
        const cells: string[] = [];
        for (const at of used) cells[at] = fields[at]?.read(bytes, row * width) ?? "";
        return cells;
      });
    }
  }

  try {
    // Whatever follows the last extension is not FITS.
    for (let block = await take(BLOCK); /^(SIMPLE|XTENSION)/.test(block.toString("latin1", 0, 8)); ) {
      const header = new Header();
      for (let blocks = 1; !header.add(block); blocks++) {
        if (blocks > MOST_HEADER_BLOCKS) throw damaged(path, "a header has no end");
        block = await takeAll(BLOCK);
      }
      const size = header.dataBytes;
      if (!(Number.isSafeInteger(size) && size >= 0)) throw damaged(path, "a header gives no size");
      const isTable = /^(BIN|A3D)?TABLE$/.test(header.text("XTENSION") ?? "") && header.number("NAXIS2") > 0;
      const used = isTable ? choose(await columnsIn(path, header)) : null;
      yield [];
      if (used) yield* rowsOf(header, used);
      const taken = used ? header.number("NAXIS1") * header.number("NAXIS2") : 0;
      for (let left = size - taken; left > 0; left -= BATCH_BYTES) await takeAll(Math.min(left, BATCH_BYTES));
      await take((BLOCK - (size % BLOCK)) % BLOCK);
      block = await take(BLOCK);
    }
  } finally {
    await pieces.return(undefined);
  }
};
