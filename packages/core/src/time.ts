export const MJD_AT_UNIX_ZERO = 40_587;
export const DAY_MS = 86_400_000;
