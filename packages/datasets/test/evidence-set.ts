import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EVIDENCE_KINDS } from "@aab/core";
import { Dataset } from "../src/index.ts";

const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** Writes only the files that evidence is read from. Each source has `lines`, by the alert's ID. */
export function evidenceSet(dir, alerts, sources = [], info = {}) {
  const details = alerts.map(({ id, lightCurve = [], fields = {} }) => ({ id, lightCurve, fields }));
  writeFileSync(join(dir, "details.jsonl"), lines(details));
  mkdirSync(join(dir, "evidence"), { recursive: true });
  const listed = sources.map(({ lines: byId, ...source }, at) => {
    const file = `${at}.jsonl`;
    writeFileSync(
      join(dir, "evidence", file),
      lines(Object.entries(byId).map(([id, line]) => ({ id, ...line }))),
    );
    const terms = { kind: "catalogues", releasedMjd: 50000, radiusArcsec: 5, isOfTypes: false };
    return { name: `Catalogue ${at + 1}`, from: "host", frozenAt: "2026-01-01", file, ...terms, ...source };
  });
  writeFileSync(join(dir, "evidence/sources.json"), JSON.stringify({ formatVersion: 1, sources: listed }));
  const whole = alerts.map((alert) => ({ oid: "A", ra: 10, dec: 20, label: null, metadata: {}, ...alert }));
  return new Dataset(dir, { labelSource: null, ...info }, whole);
}

export const readerOf = (dataset, rules = {}) =>
  dataset.evidence({ kinds: EVIDENCE_KINDS, horizon: 0, allow: [], ...rules });
