export const entry = 'electron/preload.ts';
