import { decode } from "fast-png";
import { expect, it } from "vitest";
import { mapTriplet, renderCloseUp, renderLightCurve, renderMontage, writeFits } from "../src/index.ts";

const pixels = Float64Array.from({ length: 63 * 63 }, (_, at) => {
  const [x, y] = [(at % 63) - 31, Math.floor(at / 63) - 31];
  // A faint source three pixels right of the centre, and a glaring one in the corner.
  return Math.hypot(x - 3, y) < 1.5 ? 1 : Math.hypot(x - 25, y - 25) < 5 ? 1000 : 0;
});
const stamps = {
  ...mapTriplet(() => writeFits({ width: 63, height: 63, pixels }, "test")),
  xpos: null,
  ypos: null,
};
const greyAt = (png, x, y) => decode(png).data[3 * (252 * y + x)];

it("a close-up keeps the centre, and spreads its greys over what is in view", () => {
  const at = (zoom) => renderCloseUp({ stamps, layout: "detector" }, "science", zoom, "percentile");
  expect([greyAt(at(1), 126 + 12, 126), greyAt(at(1), 226, 226)]).toEqual([0, 255]);
  expect([greyAt(at(3), 126 + 36, 126), greyAt(at(3), 126, 126)]).toEqual([255, 0]);
});

it("a close-up can be made from a montage alone", async () => {
  const png = renderCloseUp({ montage: await renderMontage(stamps, stamps) }, "difference", 1, "asinh");
  expect([greyAt(png, 226, 226), greyAt(png, 126, 126)]).toEqual([255, 0]);
});

it("a plot has a faded source below a brightened one, each in its band's colour", async () => {
  const points = [
    { days: -5, band: "g", kind: "detection", flux: -40, error: null },
    { days: 0, band: "r", kind: "detection", flux: 40, error: null },
  ];
  const { data, width, channels } = decode(await renderLightCurve(points, 0));
  const centreOf = (isColour) => {
    const places = Array.from({ length: data.length / channels }, (_, at) => at).filter(
      (at) => at > 50 * width && isColour(data[at * channels], data[at * channels + 1]),
    );
    const middle = places[places.length >> 1];
    return { x: middle % width, y: Math.floor(middle / width) };
  };
  const [green, red] = [centreOf((r, g) => g > r + 80), centreOf((r, g) => r > g + 100)];
  expect([green.x < red.x - 400, green.y > red.y + 200]).toEqual([true, true]);
});
