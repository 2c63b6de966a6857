import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { lettersOf, type Scope, type Scoped, scopesOf } from "../scope.ts";

export interface Figure {
  id: string;
  title: string;
  caption: string;
  /** One for each row or point. */
  scopes?: Scope[] | undefined;
  /** For a page: its text takes the page's colour. */
  svg: string;
  /** For a file: black on white, with its title and caption. */
  standalone(context: string): string;
}

export interface LegendEntry {
  label: string;
  /** A swatch, or a key such as a point's number. */
  colour?: string;
  key?: string;
}

/** Narrow enough to stay legible on a phone; two fit side by side on a desktop. */
export const WIDTH = 440;
const FONT_SIZE = 13;
/** A generous mean width of a character, since there is no browser here to measure text. */
export const CHAR_WIDTH = 7.1;
const LINE = 18;
const FONT = "Helvetica, Arial, sans-serif";

// Okabe and Ito's colours, which readers with any common colour-blindness can tell apart.
export const COLOURS = {
  blue: "#0072b2",
  orange: "#e69f00",
  sky: "#56b4e9",
  red: "#d55e00",
  grey: "#949494",
};

const { document } = parseHTML("<html></html>");

export interface Named extends Scoped {
  name: string;
}

/** The rows' names, each with the letter of its scope if those differ. */
export function labelled(rows: readonly Named[]): Pick<Figure, "scopes"> & { names: string[] } {
  const scopes = scopesOf(rows);
  const letters = lettersOf(scopes);
  return { scopes, names: rows.map(({ name }, at) => (letters ? `${name} (${letters[at]})` : name)) };
}

/** Lines that fit a width. No name is cut short, since two may differ anywhere. */
export function wrapped(text: string, pixels: number): string[] {
  const most = Math.floor(pixels / CHAR_WIDTH);
  const line = new RegExp(`\\S.{0,${most - 1}}(?: |$)|\\S{1,${most}}`, "gu");
  return text.replace(/[\s\p{Cc}]+/gu, " ").match(line) ?? [""];
}

function element(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

function legendOf(entries: readonly LegendEntry[], top: number): { nodes: Element[]; bottom: number } {
  let [x, y] = [0, top + LINE];
  const nodes = entries.flatMap(({ label, colour, key }, index) => {
    const [first = "", ...more] = wrapped(label, WIDTH - 26);
    const width = more.length > 0 ? WIDTH : 30 + first.length * CHAR_WIDTH;
    if (index > 0 && (key !== undefined || x + width > WIDTH)) [x, y] = [0, y + LINE];
    const mark =
      key === undefined
        ? element("rect", { x, y: y - 11, width: 12, height: 12, fill: colour ?? "none" })
        : element("text", { x, y, "font-weight": "bold" }, key);
    const left = x + (key === undefined ? 17 : 24);
    const rest = more.map((line) => element("tspan", { x: left, dy: LINE }, line));
    const words = element("text", { x: left, y }, first, ...rest);
    [x, y] = [x + width, y + more.length * LINE];
    return [mark, words];
  });
  return { nodes, bottom: entries.length === 0 ? top : y + 6 };
}

/** Draws a plot with its legend under it. */
export function figure(
  about: Pick<Figure, "id" | "title" | "caption" | "scopes">,
  options: Plot.PlotOptions & { height: number },
  legend: readonly LegendEntry[] = [],
): Figure {
  const plot = Plot.plot({ ...options, width: WIDTH, document });
  // Plot labels each group for screen readers and sets a style for the whole page; the figure is one image instead.
  for (const node of plot.querySelectorAll("[aria-label]"))
    for (const name of ["aria-label", "aria-description"]) node.removeAttribute(name);
  const { nodes, bottom } = legendOf(legend, options.height);
  const drawing = element(
    "g",
    { "text-anchor": "middle" },
    ...[...plot.children].filter(({ tagName }) => tagName.toLowerCase() !== "style"),
  );
  const body = element(
    "g",
    { fill: "currentColor", "font-family": FONT, "font-size": FONT_SIZE },
    drawing,
    ...nodes,
  );
  // Long decimals are cut to two places.
  const markup = (attributes: Record<string, string | number>, ...children: Element[]) =>
    element(
      "svg",
      { xmlns: "http://www.w3.org/2000/svg", role: "img", ...attributes },
      element("title", {}, about.title),
      ...children,
    ).outerHTML.replace(/(?<=[",(\sLM]-?\d+\.\d\d)\d{8,}/g, "");

  return {
    ...about,
    svg: markup({ viewBox: `0 0 ${WIDTH} ${bottom}` }, body),
    standalone(context) {
      const lines = wrapped(`${about.caption} ${context}`, WIDTH).map((line) => line.trimEnd());
      const [width, height] = [WIDTH + 32, bottom + 60 + lines.length * LINE];
      const text = { "font-family": FONT, "font-size": FONT_SIZE, x: 16 };
      return markup(
        { viewBox: `0 0 ${width} ${height}`, width, height, color: "#111" },
        element("rect", { width, height, fill: "#fff" }),
        element("text", { ...text, y: 26, "font-weight": "bold" }, about.title),
        element("g", { transform: "translate(16,40)" }, body),
        ...lines.map((line, index) => element("text", { ...text, y: bottom + 62 + index * LINE }, line)),
      );
    },
  };
}
