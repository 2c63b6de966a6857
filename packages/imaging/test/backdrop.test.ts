import { zlibSync } from "fflate";
import { expect, it } from "vitest";
import { labelCanvas } from "../src/label-canvas.ts";
import { MONTAGE_HEIGHT, MONTAGE_WIDTH, PANEL_LEFT, PANEL_SIZE, PANEL_TOP } from "../src/layout.ts";

// A change here changes the identity of every dataset that is drawn afterwards.
it("the stored backdrop is what the canvas draws", async () => {
  const context = await labelCanvas(MONTAGE_WIDTH, MONTAGE_HEIGHT, 14);
  for (const label of ["Science", "Reference", "Difference"])
    context.fillText(label, PANEL_LEFT[label.toLowerCase()] + PANEL_SIZE / 2, PANEL_TOP - 12);
  const { data } = context.getImageData(0, 0, MONTAGE_WIDTH, MONTAGE_HEIGHT);
  const rgb = Uint8Array.from(data).filter((_, index) => index % 4 !== 3);
  const deflated = Buffer.from(zlibSync(rgb)).toString("base64");
  await expect(`${JSON.stringify({ deflated }, null, 2)}\n`).toMatchFileSnapshot("../src/backdrop.json");
});
