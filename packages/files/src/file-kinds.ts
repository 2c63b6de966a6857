// biome-ignore-all lint/suspicious/noControlCharactersInRegex: these are the first bytes of binary files
const KINDS: [start: RegExp, kind: string][] = [
  [/^PK\x03\x04[\s\S]*(\[Content_Types\]\.xml|xl\/|_rels\/|opendocument)/, "a spreadsheet's workbook"],
  [/^\xd0\xcf\x11\xe0/, "a spreadsheet's workbook"],
  [/^PK\x03\x04/, "a zip archive"],
  [/^BZh\d1AY&SY/, "compressed with bzip2"],
  [/^\xfd7zXZ/, "compressed with xz"],
  [/^\x28\xb5\x2f\xfd/, "compressed with zstd"],
  [/^\x1f\x8b/, "compressed with gzip"],
  [/^PAR1[\0-\x1f]/, "a Parquet file"],
  [/^Obj\x01/, "an Avro file"],
  [/^SIMPLE {2}=/, "a FITS file"],
  [/^\x89PNG/, "a PNG image"],
  [/^\xff\xd8\xff/, "a JPEG image"],
  [/^%PDF-/, "a PDF"],
  [/^\{\\rtf/, "a rich-text document"],
  [/^version https:\/\/git-lfs/, "a Git LFS pointer, which stands for a file that was not fetched"],
  [/^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i, "a web page"],
  [/^(\xef\xbb\xbf)?\s*<\?xml/, "an XML document"],
];

/** What a file really is, by its first bytes, so that a refusal can name the cause. It follows "it is". */
export function kindOfFile(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 512)).toString("latin1");
  return KINDS.find(([pattern]) => pattern.test(start))?.[1];
}
