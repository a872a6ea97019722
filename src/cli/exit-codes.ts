export const EXIT = { done: 0, checkFailed: 1, badInput: 2, runFailed: 3, interrupted: 130 } as const;
