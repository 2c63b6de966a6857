export { hamiltonQuotas } from "./hamilton.ts";
export { type SecondPassOptions, type SecondPassStudy, secondPassStudy } from "./study.ts";
