export const LESSON_REQUESTS = {} as const;
