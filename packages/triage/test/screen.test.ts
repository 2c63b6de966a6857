import { expect, it } from "vitest";
import { Screen } from "../src/screen.ts";

it("says which survey lacks a field that the user cuts on, though another has it", () => {
  const fieldCuts = ["fwhm", "fhwm"].map((field) => ({ field, over: 5 }));
  const screen = new Screen({ fieldCuts }, { simulated: false });
  const alert = { oid: "1", candid: "1", ra: 1, dec: 1, mjd: 61000 };
  screen.cut({ ...alert, survey: "ztf", fields: { isdiffpos: "f", fwhm: 2 } });
  screen.cut({ ...alert, survey: "rubin", fields: { psfFlux: -1 } });
  expect(screen.fieldNotices().sort()).toEqual([
    'No Rubin alert so far has a field called "fwhm", so that cut passes them all.',
    'No alert so far has a field called "fhwm", so that cut does nothing. Check its spelling.',
  ]);
});
