import { FONT_FAMILY, labelCanvas } from "./label-canvas.ts";
import { drawLightCurve, PLOT_HEIGHT, PLOT_WIDTH, type PlotPoint } from "./light-curve.ts";

export async function renderLightCurve(points: readonly PlotPoint[], untilDays: number): Promise<Uint8Array> {
  const context = await labelCanvas(PLOT_WIDTH, PLOT_HEIGHT, 13);
  drawLightCurve(context, points, untilDays, FONT_FAMILY);
  return context.canvas.encode("png");
}
