// What pdfLaTeX needs in place of a character, with no package.

const GREEK =
  "α alpha β beta γ gamma δ delta ε epsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda μ mu µ mu ν nu ξ xi π pi ρ rho σ sigma τ tau υ upsilon φ phi χ chi ψ psi ω omega Γ Gamma Δ Delta Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Φ Phi Ψ Psi Ω Omega";
const SIGNS = "± pm × times ÷ div · cdot ≤ leq ≥ geq ≈ approx ∼ sim ≠ neq → rightarrow ← leftarrow ⊙ odot";

const GLYPHS: Record<string, string> = {
  ...Object.fromEntries([..."&%$#_{}"].map((char) => [char, `\\${char}`])),
  ...Object.fromEntries(
    [...`${GREEK} ${SIGNS}`.matchAll(/(\S) (\w+)/g)].map(([, char, name]) => [char, `$\\${name}$`]),
  ),
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': "''",
  // At the start of a row, these would be read as arguments of the line break before them.
  "[": "{[}",
  "*": "{*}",
  "‘": "{`}",
  "’": "'",
  "“": "{``}",
  "”": "''",
  "‐": "-",
  "‑": "-",
  "−": "$-$",
  "–": "--",
  "—": "---",
  "…": "\\dots{}",
  "′": "$'$",
  "″": "$''$",
  "°": "$^\\circ$",
  "²": "$^2$",
  "³": "$^3$",
  ł: "\\l{}",
  Ł: "\\L{}",
  œ: "\\oe{}",
  ı: "\\i{}",
};

/** By their combining marks. */
const ACCENTS: Record<string, string> = {
  "\u0300": "`",
  "\u0301": "'",
  "\u0302": "^",
  "\u0303": "~",
  "\u0304": "=",
  "\u0306": "u",
  "\u0307": ".",
  "\u0308": '"',
  "\u030a": "r",
  "\u030b": "H",
  "\u030c": "v",
  "\u0327": "c",
};

/** Undefined for a character that it cannot print. */
export function glyphOf(char: string): string | undefined {
  if (GLYPHS[char]) return GLYPHS[char];
  if (/[ -~À-ÏÑ-Ýß-ïñ-ý]/.test(char)) return char;
  const [, letter, mark = ""] = /^([a-z])(.)$/i.exec(char.normalize("NFD")) ?? [];
  return ACCENTS[mark] && `\\${ACCENTS[mark]}{${letter}}`;
}
