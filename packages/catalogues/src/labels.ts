import type { AlertClass } from "@aab/core";
import { RoundingWatch, readTable } from "@aab/tables";
import {
  IdIndex,
  isBlank,
  isSpreadsheetError,
  type Labelable,
  labelIn,
  looksRounded,
  lostId,
} from "@aab/tables/cells";

export const OID_HEADINGS = ["oid", "objectid", "object_id", "object"];
export const OBJECT_HEADINGS = [...OID_HEADINGS, "diaobjectid"];
export const CANDID_HEADINGS = ["candid", "diasourceid"];
// The authors' manifests have both `target_class` and `class`.
export const LABEL_HEADINGS = ["target_class", "label", "class"];

export interface LabelRow {
  where: string;
  oid: string;
  candid: string | null;
  label: AlertClass | null;
}

export interface MatchedLabels {
  byId: Map<string, AlertClass>;
  /** Rows that name no alert, as "row 7 (ZTF…)". */
  unmatched: string[];
}

export function readLabels(path: string): LabelRow[] {
  const anyId = [...OBJECT_HEADINGS, ...CANDID_HEADINGS];
  const columns = { oid: OBJECT_HEADINGS, candid: CANDID_HEADINGS, anyId, label: LABEL_HEADINGS };
  const { rows } = readTable(path, columns, ["anyId", "label"]);
  const lost = rows.find(({ cells }) => isSpreadsheetError(cells.oid));
  if (lost) throw lostId(lost.where, lost.cells.oid);
  return rows.map(({ where, cells }) => ({
    where,
    oid: cells.oid,
    candid: isBlank(cells.candid) ? null : cells.candid,
    label: labelIn(cells.label, where),
  }));
}

/** A row with a candid labels that alert. One without labels every alert of its object. */
export function matchLabels(rows: readonly LabelRow[], alerts: readonly Labelable[]): MatchedLabels {
  const index = new IdIndex(alerts);
  const rounded = {
    oid: looksRounded(rows.map(({ oid }) => oid)),
    candid: looksRounded(rows.map(({ candid }) => candid ?? "")),
  };
  const chosen = new Map<string, LabelRow & { label: AlertClass }>();
  const unmatched: string[] = [];
  const rounding = new RoundingWatch(alerts);
  for (const row of rows) {
    const { label } = row;
    if (label === null) continue;
    const targets = index.find(row, rounded, () => row.where);
    if (targets.length === 0) {
      rounding.see(row, () => row.where);
      unmatched.push(`${row.where.replace(/.* row/s, "row")} (${row.oid || (row.candid ?? "no ID")})`);
    }
    for (const { id } of targets) {
      const earlier = chosen.get(id);
      if (earlier && earlier.label !== label) {
        throw new Error(
          `${row.where} labels ${id} ${label}, but ${earlier.where} labels it ${earlier.label}. Keep one.`,
        );
      }
      chosen.set(id, { ...row, label });
    }
  }
  rounding.check();
  if (chosen.size === 0) {
    throw new Error(
      `No label matches any alert${unmatched[0] ? `: ${unmatched[0]} names none` : ""}. Check the labels' oid and candid columns.`,
    );
  }
  return { byId: new Map([...chosen].map(([id, { label }]) => [id, label])), unmatched };
}
