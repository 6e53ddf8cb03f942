import { listCrawls } from '../../../shared/api/crawl.ts';
import { handle } from '../handle.ts';
import { savedCrawls } from './saved-crawls.ts';

export const handlers = [handle(listCrawls, (_, { notebook }) => savedCrawls(notebook))];
