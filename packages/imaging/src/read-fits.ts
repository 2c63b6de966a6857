import { gunzipSync } from "node:zlib";
import fitsjs, { type Header } from "fitsjs";
import { PANEL_NAMES, type PanelName, type Stamp } from "./stamp.ts";

const MAX_STAMP_BYTES = 64 * 2 ** 20;
const BLOCK = 2880;
const CARD = 80;
const OVER_LIMIT = "it is over the limit of 64 MiB for a stamp";

// fitsjs reads only 600 cards and checks each one it knows, so it gets just those that describe the pixels.
const STRUCTURAL_KEY = /^(SIMPLE|XTENSION|BITPIX|NAXIS\d{0,3}|PCOUNT|GCOUNT|BSCALE|BZERO|BLANK|ZIMAGE) *=/;

// fitsjs cannot read a HIERARCH card, which is how a key as long as STAMP_TYPE is saved.
const OTHER_CARD =
  /^(?:HIERARCH )?(STAMP_TYPE|CRPIX[12]|CDELT[12]|(?:PC|CD)[12]_[12]) *= *(?:'([^']*)'|([^\s/]+))/i;

/** JavaScript would not read 1.0D+02 as 100. */
const withoutFortran = (text: string) => text.replace(/(?<=[\d.])D(?=[+-]?\d)/, "E");

const PIXEL_READERS: Record<number, (view: DataView, index: number) => number> = {
  8: (view, index) => view.getUint8(index),
  16: (view, index) => view.getInt16(index * 2),
  32: (view, index) => view.getInt32(index * 4),
  [-32]: (view, index) => view.getFloat32(index * 4),
  [-64]: (view, index) => view.getFloat64(index * 8),
};

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export interface FitsImage {
  /** The text of a header card's value. */
  card(key: string): string | undefined;
  read(): Stamp;
}

const STAMP_TYPES: Record<PanelName, RegExp> = {
  science: /^(cutout)?science$/i,
  reference: /^(cutout)?(template|reference)$/i,
  difference: /^(cutout)?difference$/i,
};

/** ALeRCE's client saves all three stamps in one file, and marks each with STAMP_TYPE. */
function markOf(image: FitsImage): PanelName | undefined {
  const type = image.card("STAMP_TYPE");
  return type === undefined ? undefined : PANEL_NAMES.find((name) => STAMP_TYPES[name].test(type));
}

/** The panels that a FITS file marks as its own. */
export function panelsMarkedIn(file: Uint8Array): PanelName[] {
  return [...imagesIn(file)].flatMap((image) => markOf(image) ?? []);
}

/** A file's image for a panel: the one marked as it, or the first if that has no mark. */
export function findImage(file: Uint8Array, panel?: PanelName): FitsImage {
  const marks: string[] = [];
  for (const image of imagesIn(file)) {
    const mark = markOf(image);
    if (panel === undefined || mark === panel || (mark === undefined && marks.length === 0)) return image;
    marks.push(mark ?? "unmarked");
  }
  throw new Error(
    marks.length > 0 ? `by its STAMP_TYPE it holds only: ${marks.join(", ")}` : "it holds no image",
  );
}

/**
 * An image of a FITS file, gzipped or not, with BSCALE and BZERO applied and BLANK as NaN.
 * An error's message is a clause, for the caller to say which stamp it is about.
 */
export function readFits(file: Uint8Array, panel?: PanelName): Stamp {
  return findImage(file, panel).read();
}

/** fitsjs parses the headers. Its pixel reader is wrong for several data types, so pixels are read here. */
function* imagesIn(file: Uint8Array): Generator<FitsImage> {
  if (file.length > MAX_STAMP_BYTES) throw new Error(OVER_LIMIT);
  const bytes = isGzip(file) ? gunzip(file) : Buffer.from(file.buffer, file.byteOffset, file.length);
  if (bytes.toString("latin1", 0, 6) !== "SIMPLE") throw new Error("it is not a FITS file");

  for (let offset = 0; offset < bytes.length; ) {
    const { header, others, dataStart } = readHeader(bytes, offset);
    if (header.get("ZIMAGE") === "T") throw new Error("it is tile-compressed; unpack it with funpack");
    const axes = Array.from({ length: size(header, "NAXIS", 999) }, (_, axis) =>
      size(header, `NAXIS${axis + 1}`),
    );
    const pixelCount = axes.length === 0 ? 0 : axes.reduce((product, length) => product * length);
    const heap = header.get("PCOUNT") === null ? 0 : size(header, "PCOUNT");
    const dataLength = (pixelCount * Math.abs(Number(header.get("BITPIX")))) / 8 + heap;
    if (dataLength > MAX_STAMP_BYTES) throw new Error(OVER_LIMIT);
    if (dataStart + dataLength > bytes.length) {
      const found = Math.max(0, bytes.length - dataStart);
      throw new Error(`its header promises ${dataLength} bytes of data, but only ${found} follow`);
    }
    if (pixelCount > 0 && (header.get("XTENSION") ?? "IMAGE") === "IMAGE") {
      const data = new DataView(bytes.buffer, bytes.byteOffset + dataStart, dataLength);
      yield { card: (key) => others.get(key), read: () => readPixels(header, axes, data) };
    }
    offset = dataStart + Math.ceil(dataLength / BLOCK) * BLOCK;
  }
}

function gunzip(file: Uint8Array): Buffer {
  try {
    return gunzipSync(file, { maxOutputLength: MAX_STAMP_BYTES, chunkSize: 32 * 1024 });
  } catch (error) {
    throw new Error(error instanceof RangeError ? OVER_LIMIT : "its gzip data is damaged or cut off");
  }
}

function readHeader(
  bytes: Buffer,
  start: number,
): { header: Header; others: Map<string, string>; dataStart: number } {
  const cards = new Map<string, string>();
  const others = new Map<string, string>();
  for (let at = start; at + CARD <= bytes.length; at += CARD) {
    const card = bytes.toString("latin1", at, at + CARD);
    if (card.startsWith("END     ")) {
      // BLANK means nothing among floats, and fitsjs would print a warning for every stamp.
      if (/= *-/.test(cards.get("BITPIX") ?? "")) cards.delete("BLANK");
      const dataStart = start + Math.ceil((at + CARD - start) / BLOCK) * BLOCK;
      return { header: parseCards([...cards.values()].join("")), others, dataStart };
    }
    const key = STRUCTURAL_KEY.exec(card)?.[1];
    if (key && !cards.has(key)) cards.set(key, withoutFortran(card));
    const [, other, text, number = ""] = OTHER_CARD.exec(card) ?? [];
    if (other) others.set(other.toUpperCase(), text?.trim() ?? withoutFortran(number));
  }
  throw new Error("its FITS header has no end");
}

/** A night's stamps nearly all have the same cards, and parsing them takes a fifth of the time of a stamp. */
let last: { cards: string; header: Header } | undefined;

function parseCards(cards: string): Header {
  if (last?.cards === cards) return last.header;
  try {
    const header = new fitsjs.astro.FITS.Header(cards);
    if (header.get("BITPIX") === null) throw new Error("no BITPIX");
    last = { cards, header };
    return header;
  } catch (thrown) {
    throw new Error(`its FITS header is invalid (${thrown instanceof Error ? thrown.message : thrown})`);
  }
}

function size(header: Header, key: string, most = Number.MAX_SAFE_INTEGER): number {
  const value = header.get(key);
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new Error(`its FITS header has no valid ${key}`);
}

function readPixels(header: Header, axes: number[], data: DataView): Stamp {
  const [width, height, ...deeper] = axes;
  if (width === undefined || height === undefined || deeper.some((length) => length > 1)) {
    throw new Error(`it is a ${axes.join("×")} array, not one image`);
  }
  const bitpix = Number(header.get("BITPIX"));
  const read = PIXEL_READERS[bitpix];
  if (!read) throw new Error(`BITPIX ${bitpix} is not supported`);
  const scale = Number(header.get("BSCALE") ?? 1);
  const zero = Number(header.get("BZERO") ?? 0);
  if (!Number.isFinite(scale + zero)) throw new Error("its FITS header has no valid BSCALE or BZERO");
  const blank = bitpix > 0 ? header.get("BLANK") : null;

  const pixels = new Float64Array(width * height);
  for (let index = 0; index < pixels.length; index++) {
    const stored = read(data, index);
    pixels[index] = stored === blank ? Number.NaN : stored * scale + zero;
  }
  return { width, height, pixels };
}
