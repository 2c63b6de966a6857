import { mapTriplet, PANEL_CENTRE, PANEL_SIZE, renderMontage, writeFits } from "@aab/imaging";

/** Counts at a place, measured from the candidate. The science image's noise is 1. */
export type Light = (x: number, y: number) => number;

export const dark: Light = () => 0;

export function spot(peak: number, { x = 0, y = 0, wide = 1.1, tall = 1.1 } = {}): Light {
  return (atX, atY) => peak * Math.exp(-(((atX - x) / wide) ** 2 + ((atY - y) / tall) ** 2) / 2);
}

export function sum(...lights: Light[]): Light {
  return (x, y) => lights.reduce((total, light) => total + light(x, y), 0);
}

/** The montage of a sky that held `before` and has changed by `change`. */
export function montageOf(before: Light, change: Light, { sign = 1 } = {}) {
  let state = 20_260_101;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const samples = Array.from({ length: PANEL_SIZE ** 2 }, (_, index) => {
    const x = (index % PANEL_SIZE) - PANEL_CENTRE;
    const y = Math.floor(index / PANEL_SIZE) - PANEL_CENTRE;
    const science = before(x, y) + change(x, y) + normal();
    const reference = before(x, y) + normal() / 4;
    return { science, reference, difference: sign * (science - reference) };
  });
  const files = mapTriplet((name) => {
    const pixels = Float64Array.from(samples, (sample) => sample[name]);
    return writeFits({ width: PANEL_SIZE, height: PANEL_SIZE, pixels }, "test");
  });
  return renderMontage(files, { xpos: 3000, ypos: 1000 });
}
