import { ALERT_CLASSES } from "../src/index.ts";

export const times = (count, record) => Array.from({ length: count }, () => ({ ...record }));
export const numbered = (records) => records.map((record, index) => ({ id: `a${index}`, ...record }));
export const RIGHT = { label: "SN", predicted: "SN" };
export const WRONG = { label: "SN", predicted: "VS" };

/** Two runs over the same alerts, from the four cells of their paired table. */
export function pairedRuns({ both = 0, onlyFirst = 0, onlySecond = 0, neither = 0 }) {
  return [
    numbered([...times(both + onlyFirst, RIGHT), ...times(onlySecond + neither, WRONG)]),
    numbered([
      ...times(both, RIGHT),
      ...times(onlyFirst, WRONG),
      ...times(onlySecond, RIGHT),
      ...times(neither, WRONG),
    ]),
  ];
}

/** A test input that gives Opus 4.7 think's published figures. The paper fixes only some of its cells. */
export const OPUS_LIKE = [
  [252, 30, 11, 4, 3],
  [0, 22, 274, 0, 4],
  [0, 0, 273, 0, 27],
  [71, 0, 0, 172, 57],
  [20, 4, 50, 36, 190],
].flatMap((row, truth) =>
  row.flatMap((count, given) =>
    times(count, { label: ALERT_CLASSES[truth], predicted: ALERT_CLASSES[given] }),
  ),
);

export const percent = ({ value }) => (100 * value).toFixed(2);
export const withError = (share) => `${percent(share)} ± ${(100 * share.se).toFixed(2)}`;
