import { expect, it } from "vitest";
import { CurveJson } from "../src/evidence/curve-json.ts";

it("writes each curve as JSON.stringify does, whatever came before it", () => {
  const points = Array.from({ length: 300 }, (_, at) => ({
    mjd: at / 7,
    band: "g",
    kind: "limit",
    limit: at,
  }));
  const [curves, json] = [
    [[], points.slice(0, 3), points, points.slice(0, 9), points.with(4, points[9])],
    new CurveJson(),
  ];
  for (const curve of [...curves, points.slice(1), [], points])
    expect(`[${Buffer.from(json.of(curve))}]`).toBe(JSON.stringify(curve));
});
