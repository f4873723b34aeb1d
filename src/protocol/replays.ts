export const REPLAY_REQUESTS = {} as const;
