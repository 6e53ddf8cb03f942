// Run in a fresh process by the segment suite: prints how long a segmenter takes to be ready, and the memory it adds.
import { readFileSync } from 'node:fs';
import { Jieba } from '@node-rs/jieba';
import { appPath } from '../electron/engine/paths.ts';
import { segmentWords } from '../electron/engine/segment/words.ts';

const SAMPLE = '搜索引擎实验室';
const before = process.memoryUsage().rss;
const start = performance.now();
if (process.argv[2] === 'jieba') Jieba.withDict(readFileSync(appPath('node_modules/@node-rs/jieba/dict.txt'))).cut(SAMPLE);
else segmentWords(SAMPLE);
const milliseconds = performance.now() - start;
console.log(JSON.stringify({ milliseconds, megabytes: (process.memoryUsage().rss - before) / 1e6 }));
