import type { Command } from "commander";
import { numberBetween, repeatable } from "./flags.ts";
import { radiusOption } from "./label-flags.ts";

/** The site, the night and the catalogues. A command that writes a list stores them in its folder. */
export function addSkyAndKnownFlags(target: Command, { makesList = true } = {}): Command {
  const [kept, forget] = makesList ? ["; the folder remembers this", "forget"] : ["", "ignore"];
  return target
    .option(
      "--site <site>",
      `leave off what cannot be seen from here: a name such as palomar, or LAT,LON[,HEIGHT]${kept}`,
    )
    .option(
      "--night <date>",
      `the local date on which the night begins, as YYYY-MM-DD (default: ${makesList ? "tonight" : "the last list's"})`,
    )
    .option(
      "--max-airmass <x>",
      "with a site, the highest airmass that will do (default: 2)",
      numberBetween(1, 40),
    )
    .option("--no-site", `${forget} the folder's site, with its night and airmass`)
    .option(
      "--known <table>",
      `mark the objects in a TNS export or any catalogue, and put classified ones last; may be repeated${kept}`,
      (table, earlier?: string[] | false) => repeatable(table, earlier || []),
    )
    .addOption(radiusOption())
    .option("--no-known", `${forget} the folder's catalogues, with their radius`);
}
