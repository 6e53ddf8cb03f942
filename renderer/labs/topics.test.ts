import { expect, test } from 'vitest';
import { LAB_IDS } from '../../shared/routes.ts';
import { topicOf } from '../player/topic.ts';
import { loadLab } from './registry.ts';

test('the catalogue of topics matches the labs (update it with `npm run test:unit -- -u`)', async () => {
  const topics = {};
  for (const { families } of await Promise.all(LAB_IDS.map(loadLab))) {
    for (const { id: kind, views } of families) {
      for (const view of views) {
        const name = { zh: view.words.zh.name, en: view.words.en.name };
        const topic = (topics[topicOf(view)] ??= { name, kind, references: [] });
        topic.references = [...new Set([...topic.references, ...view.references])];
      }
    }
  }
  await expect(`${JSON.stringify(topics, null, 2)}\n`).toMatchFileSnapshot('../../shared/topics.generated.json');
});
