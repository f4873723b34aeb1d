export const COACH_REQUESTS = {} as const;
