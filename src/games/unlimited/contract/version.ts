/** Raised whenever the same choices could lead to another game. Both ends of a LAN table must agree on it. */
export const RULES_VERSION = 4;
