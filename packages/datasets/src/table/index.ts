export { classNamed, isBlank } from "./class-names.ts";
export { readIdList } from "./id-list.ts";
export { type MatchedLabels, matchLabels, OID_HEADINGS, readLabels } from "./labels.ts";
export { readTable, type Table, type TableRow } from "./read-table.ts";
export { readTableText } from "./text.ts";
