export const MJD_AT_UNIX_ZERO = 40_587;
