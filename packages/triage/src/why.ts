import { eachLine } from "./folder/decisions.ts";
import type { DecisionLine } from "./folder/format.ts";
import { readFolder } from "./folder/read-folder.ts";

export interface Explanation {
  id: string;
  /** The object's alerts, or the one alert, earliest first. The last decides whether the object is listed. */
  alerts: DecisionLine[];
}

/** What became of some objects or alerts, by their IDs. */
export function why(dir: string, ids: readonly string[]): Explanation[] {
  readFolder(dir);
  const found = new Map(ids.map((id) => [id.trim().toLowerCase(), { id, alerts: [] as DecisionLine[] }]));
  eachLine(dir, (line) => {
    for (const id of [line.oid.toLowerCase(), line.candid]) {
      const alerts = found.get(id)?.alerts;
      if (alerts?.every(({ candid }) => candid !== line.candid)) alerts.push(line);
    }
  });
  const timeOf = (line: DecisionLine) => ("mjd" in line ? line.mjd : 0);
  return [...found.values()].map(({ id, alerts }) => ({
    id,
    alerts: alerts.sort((a, b) => timeOf(a) - timeOf(b)),
  }));
}
