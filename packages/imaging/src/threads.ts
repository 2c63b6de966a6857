import { entryBeside, Threads } from "@aab/threads";
import { type Drawing, renderMontage } from "./montage.ts";
import { mapTriplet } from "./stamp.ts";

/** Draws montages on the machine's other cores, and on this one when those are busy. */
export class DrawingThreads extends Threads<Drawing, Uint8Array> {
  constructor(count?: number, doneFirst = 200) {
    super({ entry: entryBeside(import.meta.url, "drawing-thread"), count, doneFirst });
  }

  readonly render: typeof renderMontage = (files, { xpos, ypos }, style, layout) =>
    this.offer(() => ({
      ...{ files: mapTriplet((name) => new Uint8Array(files[name])) },
      ...{ position: { xpos, ypos }, style, layout },
    })) ?? renderMontage(files, { xpos, ypos }, style, layout);
}
