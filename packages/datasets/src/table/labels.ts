import type { AlertClass } from "@aab/core";
import { isBlank, labelIn } from "./class-names.ts";
import { readTable } from "./read-table.ts";

export const OID_HEADINGS = ["oid", "objectid", "object_id", "object"];
// The authors' manifests have both `target_class` and `class`.
export const LABEL_HEADINGS = ["target_class", "label", "class"];

export interface Labelable {
  id: string;
  oid: string;
  candid: string | null;
}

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
  const { rows } = readTable(path, { oid: OID_HEADINGS, candid: ["candid"], label: LABEL_HEADINGS }, [
    "oid",
    "label",
  ]);
  return rows.map(({ where, cells }) => ({
    where,
    oid: cells.oid,
    candid: isBlank(cells.candid) ? null : cells.candid,
    label: labelIn(cells.label, where),
  }));
}

/** A row with a candid labels that alert. One without labels every alert of its object. */
export function matchLabels(rows: readonly LabelRow[], alerts: readonly Labelable[]): MatchedLabels {
  const alertsByOid = Map.groupBy(alerts, ({ oid }) => oid.toLowerCase());
  const chosen = new Map<string, LabelRow & { label: AlertClass }>();
  const unmatched: string[] = [];
  for (const row of rows) {
    const { label } = row;
    if (label === null) continue;
    const targets = targetsOf(row, alertsByOid.get(row.oid.toLowerCase()) ?? []);
    if (targets.length === 0) unmatched.push(`${row.where.replace(/.* row/s, "row")} (${row.oid})`);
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
  if (chosen.size === 0) {
    throw new Error(
      `No label matches any alert${unmatched[0] ? `: ${unmatched[0]} names none` : ""}. Check the labels' oid and candid columns.`,
    );
  }
  return { byId: new Map([...chosen].map(([id, { label }]) => [id, label])), unmatched };
}

function targetsOf({ where, oid, candid }: LabelRow, ofObject: readonly Labelable[]): readonly Labelable[] {
  if (candid === null || ofObject.every((alert) => alert.candid === null)) return ofObject;
  const written = candid.replace(/[\s,.'_](?=\d{3}(?:[\s,.'_]|$))/g, "").replace(/[.,]0+$/, "");
  const exact = ofObject.filter((alert) => alert.candid === written);
  if (exact.length > 0 || ofObject.length === 0) return exact;

  const rounded = ofObject.filter((alert) => couldRoundTo(Number(alert.candid), written, where));
  if (rounded.length > 1) {
    throw new Error(
      `${where}: the candid ${candid} has been rounded, and fits ${rounded.length} alerts of ${oid}. Save that column as text.`,
    );
  }
  return rounded;
}

/** Spreadsheets and pandas keep about 15 of a candid's 19 digits, or show as few as three. */
function couldRoundTo(candid: number, written: string, where: string): boolean {
  const scientific = /^\d(?:[.,](\d+))?e\+?(\d+)$/i.exec(written);
  if (!scientific && !/^\d+$/.test(written))
    throw new Error(`${where}: ${JSON.stringify(written)} is not a candid.`);
  const lastDigit = scientific ? 10 ** (Number(scientific[2]) - (scientific[1]?.length ?? 0)) : 0;
  return Math.abs(candid - Number(written.replace(",", "."))) <= Math.max(lastDigit, candid * 2e-14);
}
