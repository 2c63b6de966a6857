import { METADATA_FIELDS, type Metadata, metadataSchema, type Prompt } from "@aab/core";

const FIELD_LINE = /^- (\w+): *(\S+)\s*$/;

export interface ShownAlert {
  /** Null where a field is missing or unreadable. */
  fields: Metadata;
  montage: Uint8Array | null;
}

/** The alert that a prompt asks about. Parts before it are examples. */
export function readPrompt({ user }: Prompt): ShownAlert {
  const last = user.findLastIndex(({ type }) => type === "text");
  const text = user[last];
  const image = text ? user[last - 1] : user.at(-1);
  return {
    fields: readFields(text?.type === "text" ? text.text : ""),
    montage: image?.type === "image" ? image.png : null,
  };
}

function readFields(text: string): Metadata {
  const shown = new Map<string, string>();
  for (const line of text.split("\n")) {
    // An earlier answer may follow the fields.
    if (line.startsWith("{")) break;
    const [, name, value] = FIELD_LINE.exec(line) ?? [];
    if (name && value && !shown.has(name)) shown.set(name, value);
  }
  const entries = METADATA_FIELDS.map((name) => {
    const value = name === "isdiffpos" ? shown.get(name) : Number(shown.get(name));
    return [name, metadataSchema.shape[name].safeParse(value).data ?? null];
  });
  return metadataSchema.parse(Object.fromEntries(entries));
}
