import { sexagesimalOf } from "./coordinates.ts";
import type { Selection, Taken } from "./taken.ts";
import { magnitudeText, otherIdsOf, SIMULATED_WARNING } from "./words.ts";

/** Any other character could start a comment, a field or a line of its own. */
const safe = (text: string) => text.replace(/[^\w.+-]/g, "_");

/** Distinct names of at most `most` characters. A long ID keeps its end, which is where neighbours differ. */
function named(targets: readonly Taken[], most: number): { name: string; target: Taken }[] {
  const used = new Set<string>();
  return targets.map((target) => {
    const [oid, { simulated }] = [safe(target.oid), target];
    const fitted = (suffix: string) => {
      const prefix = simulated ? "SIM" : oid.length + suffix.length > most ? "x" : "";
      return (
        prefix +
        (simulated ? oid.replace(/^SIM/, "") : oid).slice(-(most - prefix.length - suffix.length)) +
        suffix
      );
    };
    let name = fitted("");
    for (let copy = 2; used.has(name.toLowerCase()); copy++) name = fitted(`_${copy}`);
    used.add(name.toLowerCase());
    return { name, target };
  });
}

/** In ASCII, for a telescope's software. */
function remarkOn(target: Taken): string {
  const { oid, simulated, mjd, listed, classifiedAs } = target;
  const magnitude = magnitudeText({ ...target, magnitudeError: null });
  const when = mjd === null ? "" : ` at MJD ${mjd.toFixed(2)}`;
  return [
    `${simulated ? "SIMULATED " : ""}${safe(oid)}`,
    magnitude && magnitude + when,
    classifiedAs && `classified as ${classifiedAs.split(" ").map(safe).join(" ")}`,
    ...(listed ? otherIdsOf(listed) : []).map((id) => `also ${safe(id)}`),
  ]
    .filter(Boolean)
    .join(", ");
}

export function keckStarlist({ targets }: Selection): string {
  const lines = named(targets, 15).flatMap(({ name, target }) => [
    `# ${remarkOn(target)}`,
    `${name.padEnd(16)}${sexagesimalOf(target, " ").join(" ")} 2000.0${target.magnitude === null ? "" : ` vmag=${target.magnitude.toFixed(1)}`}`,
  ]);
  if (targets.some(({ simulated }) => simulated)) lines.unshift(`# ${SIMULATED_WARNING}`);
  return lines.map((line) => `${line}\n`).join("");
}

export function palomarStarlist({ targets }: Selection): string {
  return named(targets, 18)
    .map(
      ({ name, target }) =>
        `${[name.padEnd(18), ...sexagesimalOf(target, " "), "2000.0", `! ${remarkOn(target)}`].join("  ")}\n`,
    )
    .join("");
}
