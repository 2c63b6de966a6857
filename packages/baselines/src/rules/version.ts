/** Part of a run's identity. Raise it with any change to the rules' classes or scores, or stored replies would pass for the new ones. */
export const RULES_VERSION: number = 1;
