import { MONTAGE_WIDTH, PANEL_LEFT, PANEL_SIZE, PANEL_TOP } from "@aab/imaging/layout";
import type { Target } from "@aab/triage/shortlist";

type Panel = keyof typeof PANEL_LEFT;
const TITLES: Record<Panel, string> = {
  science: "Science",
  reference: "Reference",
  difference: "Difference",
};

const share = (pixels: number) => `${(100 * pixels) / PANEL_SIZE}%`;

/** One panel, as a window on the montage. */
export function Stamp({ target, panel, alt }: { target: Target; panel: Panel; alt: string }) {
  const style = { width: share(MONTAGE_WIDTH), left: share(-PANEL_LEFT[panel]), top: share(-PANEL_TOP) };
  return (
    <span class="stamp">
      <img src={`data:image/png;base64,${target.montage}`} alt={alt} style={style} decoding="sync" />
    </span>
  );
}

export function Stamps({ target }: { target: Target }) {
  return (
    <div class="stamps">
      {(Object.keys(TITLES) as Panel[]).map((panel) => (
        <figure key={panel}>
          <Stamp target={target} panel={panel} alt={`${TITLES[panel]} stamp of ${target.oid}`} />
          <svg viewBox="0 0 63 63" aria-hidden="true">
            <path d="M31.5 18v6M18 31.5h6" />
          </svg>
          <figcaption>{TITLES[panel]}</figcaption>
        </figure>
      ))}
    </div>
  );
}
