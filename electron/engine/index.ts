export const entry = 'electron/engine/index.ts';
