export const SYSTEM_REQUESTS = {} as const;
