import { crc32, deflateRawSync } from "node:zlib";

/** Little-endian numbers of two bytes each. */
const shorts = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const longs = (...values) => Buffer.from(Uint32Array.from(values).buffer);

/** A zip archive of some files, by name. */
export function zip(files) {
  const [bodies, directory] = [[], []];
  for (const [path, text] of Object.entries(files)) {
    const [name, plain] = [Buffer.from(path), Buffer.from(text)];
    const packed = deflateRawSync(plain);
    const about = [
      shorts(20, 0, 8, 0, 0),
      longs(crc32(plain), packed.length, plain.length),
      shorts(name.length, 0),
    ];
    directory.push(
      longs(0x02014b50),
      shorts(20),
      ...about,
      shorts(0, 0, 0),
      longs(0, Buffer.concat(bodies).length),
      name,
    );
    bodies.push(longs(0x04034b50), ...about, name, packed);
  }
  const [body, listing, count] = [Buffer.concat(bodies), Buffer.concat(directory), Object.keys(files).length];
  return Buffer.concat([
    body,
    listing,
    longs(0x06054b50),
    shorts(0, 0, count, count),
    longs(listing.length, body.length),
    shorts(0),
  ]);
}
