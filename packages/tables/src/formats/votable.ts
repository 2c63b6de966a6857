import { Parser } from "htmlparser2";
import { damaged, notATable, textOf } from "../file.ts";
import { type Datatype, integerIn, PRIMITIVES } from "./binary.ts";
import { type Choose, type Column, type Format, otherFrame, takesTablesFrame } from "./described.ts";
import { binaryRows, cellIn, type Field } from "./votable-rows.ts";

type Attributes = Record<string, string>;

const MOST_ROW_BYTES = 2 ** 24;

/** Follows a VOTable's elements, and gathers the rows of the tables that are chosen. */
class Document {
  rows: string[][] = [];
  hasEnded = false;
  readonly #path: string;
  readonly #choose: Choose;
  readonly #open: string[] = [];
  /** Each COOSYS, and each GROUP, through which a field may refer to one. */
  readonly #systems: Attributes[] = [];
  readonly #groups: Attributes[] = [];
  /** The present table's FIELDs, each with the `null` of its VALUES. */
  #declared: Attributes[] = [];
  #fields: Field[] = [];
  #used: readonly number[] | null = null;
  #stream: ReturnType<typeof binaryRows> | null = null;
  #cells: string[] = [];
  /** Of the element whose text is wanted. */
  #text: string | null = null;
  #count = 0;

  constructor(path: string, choose: Choose) {
    this.#path = path;
    this.#choose = choose;
  }

  onopentag(tag: string, attributes: Attributes): void {
    const [name, parent] = [tag.slice(tag.indexOf(":") + 1), this.#open.at(-1)];
    this.#open.push(name);
    if (name === "TD") this.#text = this.#used ? "" : null;
    else if (name === "TR") this.#cells = [];
    else if (!parent && name !== "VOTABLE")
      throw notATable(this.#path, /html/i.test(name) ? "a web page" : "an XML document that is no VOTable");
    else if (name === "COOSYS") this.#systems.push(attributes);
    else if (name === "GROUP") this.#groups.push(attributes);
    else if (name === "TABLE") this.#declared = attributes.ref ? this.#declared : [];
    else if (name === "FIELD") this.#declared.push(attributes);
    else if (name === "VALUES" && parent === "FIELD")
      Object.assign(this.#declared.at(-1) ?? {}, { null: attributes.null });
    else if (name === "DATA") {
      this.#fields = this.#declared.map((field) => this.#fieldOf(field));
      this.#used = this.#choose(this.#declared.map((field) => this.#columnOf(field)));
    } else if (name === "STREAM" && this.#used) {
      if (attributes.href || attributes.encoding !== "base64" || !parent?.startsWith("BINARY"))
        throw new Error(
          `${this.#path} keeps its rows in another file, or as FITS. Save it as TABLEDATA, BINARY or BINARY2, with its rows inside.`,
        );
      this.#stream = binaryRows(this.#fields, this.#used, parent === "BINARY2");
      this.#text = "";
    } else if (name === "INFO" && attributes.name === "QUERY_STATUS" && attributes.value === "ERROR")
      this.#text = "";
    else if (name === "INFO" && attributes.name === "QUERY_STATUS" && attributes.value === "OVERFLOW")
      throw new Error(
        `${this.#path} says that its service cut it short. Ask again with a higher limit on rows.`,
      );
  }

  ontext(text: string): void {
    if (this.#text !== null) this.#text += text;
  }

  onclosetag(): void {
    const name = this.#open.pop();
    if (name === "TD") this.#cells.push(this.#text ?? "");
    else if (name === "TR" && this.#used) this.#endRow(this.#used);
    else if (name === "STREAM") {
      this.decode(true);
      this.#stream = null;
    } else if (name === "DATA") this.#used = null;
    else if (name === "INFO" && this.#text !== null)
      throw new Error(
        `${this.#path} says that its query failed: ${JSON.stringify(this.#text.trim().slice(0, 200))}. Ask for the table again.`,
      );
    this.#text = null;
    this.hasEnded = this.#open.length === 0;
  }

  /** Takes the rows from as much of a binary stream as has come. */
  decode(isLast: boolean): void {
    if (this.#stream) {
      this.rows = this.rows.concat(this.#stream.take(this.#text ?? "", isLast));
      this.#text = "";
    }
    const waiting = this.#stream?.waiting() ?? this.#text?.length ?? 0;
    if (waiting > (isLast ? 0 : MOST_ROW_BYTES)) throw damaged(this.#path, "a row has no end");
  }

  #endRow(used: readonly number[]): void {
    const [written, fields] = [this.#cells, this.#fields];
    this.#count++;
    if (written.length !== fields.length)
      throw damaged(this.#path, `row ${this.#count} has ${written.length} cells for ${fields.length} fields`);
    const cells: string[] = [];
    for (const at of used) cells[at] = cellIn(written[at] as string, fields[at] as Field);
    this.rows.push(cells);
  }

  #fieldOf({ name, datatype = "char", arraysize = "1", null: blank }: Attributes): Field {
    if (!Object.hasOwn(PRIMITIVES, datatype) || !/^(\d+x)*(\d+|\d*\*)$/.test(arraysize))
      throw damaged(this.#path, `its field ${name} has no known type or size`);
    const fixed = arraysize.split("x").filter((length) => !length.endsWith("*"));
    return {
      type: datatype as Datatype,
      blank: integerIn(blank),
      count: fixed.reduce((product, length) => product * Number(length), 1),
      varies: arraysize.endsWith("*"),
    };
  }

  #columnOf({ ID = "", name = ID, datatype = "char", unit = "", xtype = "", ref }: Attributes): Column {
    const id = this.#groups.find((group) => ref && group.ID === ref)?.ref ?? ref;
    const [only, another] = this.#systems;
    const { system = "eq_FK5", equinox = "" } =
      this.#systems.find((one) => id && one.ID === id) ??
      (!another && takesTablesFrame(name) ? only : null) ??
      {};
    // VizieR says "deg" of a position that it writes in hours, minutes and seconds.
    const isSexagesimal = /^(hms|dms)$/i.test(xtype) && /char/i.test(datatype);
    return {
      name,
      unit: isSexagesimal ? xtype : unit,
      frame: otherFrame(system, Number(/\d{4}[\d.]*/.exec(equinox)?.[0] ?? 2000)),
    };
  }
}

export const read: Format = async function* (file, choose) {
  const document = new Document(file.path, choose);
  const parser = new Parser(document, { xmlMode: true });
  for await (const text of textOf(file)) {
    parser.write(text);
    document.decode(false);
    yield document.rows.splice(0);
  }
  if (!document.hasEnded) throw damaged(file.path, "it ends before </VOTABLE>");
};
