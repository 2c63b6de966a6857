import { MONTAGE_WIDTH, PANEL_LEFT, PANEL_SIZE, PANEL_TOP } from "@aab/imaging/layout";

type Panel = keyof typeof PANEL_LEFT;
const TITLES: Record<Panel, string> = {
  science: "Science",
  reference: "Reference",
  difference: "Difference",
};

const share = (pixels: number) => `${(100 * pixels) / PANEL_SIZE}%`;

/** One panel, as a window on the montage. */
export function Stamp({ montage, panel, alt }: { montage: string; panel: Panel; alt: string }) {
  const style = { width: share(MONTAGE_WIDTH), left: share(-PANEL_LEFT[panel]), top: share(-PANEL_TOP) };
  return (
    <span class="stamp">
      <img
        key={montage}
        src={montage}
        alt={alt}
        style={style}
        {...(alt ? { decoding: "sync" } : { fetchpriority: "low" })}
      />
    </span>
  );
}

export function Stamps({ oid, montage }: { oid: string; montage: string }) {
  return (
    <div class="stamps">
      {(Object.keys(TITLES) as Panel[]).map((panel) => (
        <figure key={panel}>
          <Stamp montage={montage} panel={panel} alt={`${TITLES[panel]} stamp of ${oid}`} />
          <svg viewBox="0 0 63 63" aria-hidden="true">
            <path d="M31.5 18v6M18 31.5h6" />
          </svg>
          <figcaption>{TITLES[panel]}</figcaption>
        </figure>
      ))}
    </div>
  );
}
