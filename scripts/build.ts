import { createBuilder } from 'vite';
import { buildData } from './build-data.ts';
import { writeNotices } from './notices.ts';

await buildData();
await (await createBuilder()).buildApp();
writeNotices();
