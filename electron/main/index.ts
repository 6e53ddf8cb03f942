export const entry = 'electron/main/index.ts';
