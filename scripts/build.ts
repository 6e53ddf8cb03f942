import { createBuilder } from 'vite';
import { buildData } from './build-data.ts';

await buildData();
await (await createBuilder()).buildApp();
