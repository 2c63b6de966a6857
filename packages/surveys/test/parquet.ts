import { parquetWriteBuffer } from "hyparquet-writer";

/** Packets in row groups of two. `more` names columns of text. */
export function parquetOf(records, more = []) {
  const field = (name, type, rest) => ({ name, type, repetition_type: "OPTIONAL", ...rest });
  const numeric = ["jd", "jdstarthist", "ra", "dec", "fid", "magpsf", "ndethist", "xpos", "ypos"];
  const cutouts = ["cutoutScience", "cutoutTemplate", "cutoutDifference"];
  const text = { converted_type: "UTF8" };
  const schema = [
    { name: "root", num_children: 5 + more.length },
    field("objectId", "BYTE_ARRAY", text),
    field("candidate", undefined, { num_children: numeric.length + 2 }),
    field("candid", "INT64"),
    field("isdiffpos", "BYTE_ARRAY", text),
    ...numeric.map((name) => field(name, "DOUBLE")),
    ...cutouts.flatMap((name) => [
      field(name, undefined, { num_children: 1 }),
      field("stampData", "BYTE_ARRAY"),
    ]),
    ...more.map((name) => field(name, "BYTE_ARRAY", text)),
  ];
  const columnData = ["objectId", "candidate", ...cutouts, ...more].map((name) => ({
    name,
    data: records.map((record) => record[name]),
  }));
  return Buffer.from(parquetWriteBuffer({ columnData, schema, rowGroupSize: 2 }));
}
