export const ARMY_REQUESTS = {} as const;
