import type { ReactNode } from 'react';
import type { UrlsInput } from '../../../../shared/labs/dedup/urls.ts';
import { pickOne, type Random } from '../../../../shared/random.ts';
import { TextArea } from '../../../controls/fields.tsx';
import { FileButton, readFileText } from '../../../controls/file-button.tsx';
import { useWords } from '../../../locales/language.ts';
import { defineFamily, type FormProps } from '../../lab.ts';
import { bloomView } from './bloom.tsx';
import { md5View } from './md5.tsx';
import { slotsView } from './slots.tsx';
import { urlWords } from './words.ts';

const SPELLINGS = [
  'http://astro.test/mars.html',
  'http://astro.test/moon.html',
  'HTTP://Astro.Test:80/mars.html',
  'http://astro.test/orion.html',
  'http://astro.test/gear.html',
  'http://astro.test/sky/../moon.html#top',
  'http://astro.test/photo.html',
  'http://astro.test/planets.html',
  'astro.test/%6Frion.html',
  'http://astro.test/Mars.html',
];

const REPOSTS = [
  'http://mobile.test/news/battery.html',
  'http://portal.test/tech/battery.html',
  'http://bbs.test/thread-103.html',
];

const THREADS = Array.from({ length: 16 }, (_, index) => `http://bbs.test/thread-${101 + index}.html`);

const STARTS_WITH_URL = /^\s*(https?:\/\/|[\w-]+\.[a-z])/i;

const RESPELLINGS: ((url: string) => string)[] = [
  (url) => url.replace('http://shop', 'HTTP://SHOP'),
  (url) => url.replace('.test', '.test:80'),
  (url) => url.replace('/item', '/sale/../item'),
  (url) => `${url}#reviews`,
];

function randomUrls(random: Random): UrlsInput {
  const urls = Array.from({ length: 7 }, () => `http://shop.test/item/${100 + Math.floor(random() * 900)}.html`);
  for (const place of [3, 6, 9]) urls.splice(place, 0, pickOne(RESPELLINGS, random)(pickOne(urls.slice(0, 3), random)));
  return { urls: urls.join('\n') };
}

function Form({ input, change, apply }: FormProps<UrlsInput>): ReactNode {
  const words = useWords(urlWords);
  return (
    <>
      <TextArea
        label={words.urls}
        name="urls"
        placeholder={words.oneALine}
        value={input.urls}
        onChange={(urls) => change({ urls })}
        grow
      />
      <FileButton
        label={words.openList}
        accept=".txt"
        onFiles={async ([file]) => apply({ urls: await readFileText(file) })}
      />
    </>
  );
}

export const urlsFamily = defineFamily<UrlsInput>({
  id: 'urls',
  title: { zh: '按网址去重', en: 'By URL' },
  views: [slotsView, md5View, bloomView],
  examples: [
    {
      id: 'spellings',
      title: { zh: '同一网址的不同写法', en: 'One URL, many spellings' },
      input: { urls: SPELLINGS.join('\n') },
    },
    {
      id: 'crowded',
      title: { zh: '十六个网址，有点挤', en: 'Sixteen URLs, a tight fit' },
      input: { urls: THREADS.join('\n') },
    },
    {
      id: 'reposts',
      title: { zh: '同一篇文章的三个网址', en: 'One article at three URLs' },
      input: { urls: REPOSTS.join('\n') },
    },
  ],
  random: randomUrls,
  Form,
  accept: (handoff) =>
    handoff.kind === 'text' && STARTS_WITH_URL.test(handoff.text) ? { urls: handoff.text } : undefined,
  describe({ urls }) {
    const count = urls.split('\n').filter((line) => line.trim()).length;
    return { zh: `${count} 个网址`, en: `${count} URLs` };
  },
});
