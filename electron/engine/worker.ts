export const entry = 'electron/engine/worker.ts';
