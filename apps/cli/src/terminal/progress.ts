import type { Progress } from "@aab/runner";
import cliProgress from "cli-progress";
import { shownLine, withFlags } from "./output.ts";

const { MultiBar, Format } = cliProgress;

/** One bar for each job, on stderr. Without a terminal, as under turbo, they are printed every few seconds. */
export class ProgressBars {
  readonly #bars = new MultiBar({
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    barsize: 24,
    gracefulExit: false,
    format: (options, { progress, value, total }, { name, detail }) =>
      shownLine(`${name} [${Format.BarFormat(progress, options)}] ${value}/${total} ${detail}`).trimEnd(),
  });
  #started = false;

  /** The bar appears with its first update. */
  counter(name: string): (done: number, total: number, detail?: string) => void {
    let bar: cliProgress.SingleBar | undefined;
    return (done, total, detail = "") => {
      this.#started = true;
      bar ??= this.#bars.create(total, done, { name, detail });
      if (bar.getTotal() !== total) bar.setTotal(total);
      bar.update(done, { detail });
    };
  }

  forRun(name: string): (progress: Progress) => void {
    const update = this.counter(name);
    return ({ done, total, inFlight, spentUsd, note }) => {
      const details = [
        spentUsd > 0 && `$${spentUsd.toFixed(2)}`,
        inFlight > 0 && `${inFlight} in flight`,
        note && withFlags(note),
      ];
      update(done, total, details.filter(Boolean).join(", "));
    };
  }

  stop(): void {
    if (this.#started) this.#bars.stop();
  }
}

export async function withProgress<Result>(job: (bars: ProgressBars) => Promise<Result>): Promise<Result> {
  const bars = new ProgressBars();
  try {
    return await job(bars);
  } finally {
    bars.stop();
  }
}
