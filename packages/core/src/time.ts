export const MJD_AT_UNIX_ZERO = 40_587;
export const DAY_MS = 86_400_000;
export const JD_AT_MJD_ZERO = 2400000.5;
