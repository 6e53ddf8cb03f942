import type { ReactNode } from 'react';
import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import { RESOURCE_TYPES, resourcesAlgorithm, type Resource } from '../../../../shared/labs/focus/hidden.ts';
import { pickOne } from '../../../../shared/random.ts';
import { EXAMPLE_CRAWL, PRACTICE_CRAWL } from '../../../../shared/sources.ts';
import { defineWords } from '../../../../shared/words.ts';
import { Scroll } from '../../../figures/panes.tsx';
import { Pickable } from '../../../figures/pickable.tsx';
import { useWords } from '../../../locales/language.ts';
import { CrawlPicker, describeCrawl } from '../../crawl/crawl-picker.tsx';
import { defineFamily, defineView, type AlgorithmWords, type FrameOf } from '../../lab.ts';
import { ExportButton } from './table.tsx';
import './hidden.css';

const SHOWN_OF_A_TYPE = 30;

const LABELS = defineWords({
  zh: {
    types: { image: '图片', audio: '音频', video: '视频', document: '文档', data: '数据接口', form: '表单' },
    columns: ['类型', '网址', '标签', '首次出现的网页', '出现的网页数'],
    file: '资源清单.csv',
  },
  en: {
    types: { image: 'Images', audio: 'Audio', video: 'Video', document: 'Documents', data: 'Data', form: 'Forms' },
    columns: ['Type', 'URL', 'Tag', 'First page', 'Pages'],
    file: 'resources.csv',
  },
});

const words = defineWords<AlgorithmWords>({
  zh: {
    name: '图片、媒体和数据接口',
    principle: [
      '网页之外，蜘蛛还会遇到图片、音视频、文档，以及脚本用来取数据的接口。图片搜索、视频搜索和对动态网页的抓取，都从这样一份清单开始。',
      '类型先看引用它的标签，再看扩展名。数据接口是从网页内脚本的 fetch、XMLHttpRequest 等调用里读出来的；脚本不会运行，所以拼接出来的地址和外部脚本里的地址找不到。清单里的文件都没有下载。',
    ],
    questions: [
      '不下载文件，能知道一张图片画的是什么吗？有哪些线索？',
      '对要运行脚本才有内容的网页，数据接口有什么用？',
    ],
    code: { page: '对抓到的每个网页：', sort: '  按标签和扩展名给它引用的资源归类', end: '按类型列出清单' },
    say: {
      start: '逐个查看抓到的 {pages} 个网页，记下它们引用了哪些不是网页的东西。',
      found:
        '{page} 的 {tag} 引用了 {url}，归入{type, select, image {图片} audio {音频} video {视频} document {文档} data {数据接口} other {表单}}。',
      end: '{pages} 个网页一共引用了 {count} 个不同的资源。',
    },
    ask: {
      type: {
        question: '{tag} 引用的 {url} 属于哪一类？',
        why: '先看标签 {tag}，再看扩展名。',
        whyNot: '再看看标签和扩展名。',
      },
    },
    labels: LABELS.zh.types,
    legend: { current: '刚遇到', done: '已归类' },
  },
  en: {
    name: 'Images, media and data endpoints',
    principle: [
      'Besides pages, a crawler meets images, audio, video, documents, and the endpoints from which scripts get data. Image search, video search and crawling of scripted pages all start from such a list.',
      'The tag decides the type, and then the extension. Endpoints are read from calls such as fetch in a page’s own scripts. No script is run, so addresses that are computed, or lie in script files, are missed. Nothing listed is downloaded.',
    ],
    questions: [
      'What could tell you what an image shows, without fetching it?',
      'How does an endpoint help with a page that is empty until its script runs?',
    ],
    code: {
      page: 'for each page of the crawl:',
      sort: '  sort what it names by tag, extension',
      end: 'list them by type',
    },
    say: {
      start: 'Go through the {pages} pages, noting what they name that is not a page.',
      found:
        '{tag} on {page} names {url}: {type, select, image {an image} audio {audio} video {video} document {a document} data {data} other {a form}}.',
      end: 'The {pages} pages name {count} distinct resources.',
    },
    ask: {
      type: {
        question: 'What is {url}, named by {tag}?',
        why: 'The tag {tag} counts first, and then the extension.',
        whyNot: 'Look at the tag and the extension again.',
      },
    },
    labels: LABELS.en.types,
    legend: { current: 'Just met', done: 'Sorted' },
  },
});

function Shelves({ scene, step, index }: FrameOf<typeof resourcesAlgorithm, object>): ReactNode {
  const { types, file } = useWords(LABELS);
  const met = scene.slice(0, step.change.count);
  const current = step.line === 'sort' ? met.at(-1) : undefined;
  return (
    <Scroll label={file} follow={index}>
      {RESOURCE_TYPES.map((type) => {
        const some = met.filter((resource) => resource.type === type);
        return (
          <Pickable key={type} as="div" id={type} label={types[type]} className="hidden-shelf">
            <b>
              {types[type]} {some.length}
            </b>
            <div className="chips">
              {some.length > SHOWN_OF_A_TYPE && '…'}
              {some.slice(-SHOWN_OF_A_TYPE).map((resource) => (
                <span key={resource.url} className={`chip box tone-${resource === current ? 'current' : 'done'}`}>
                  {urlLabel(resource.url)}
                </span>
              ))}
            </div>
          </Pickable>
        );
      })}
    </Scroll>
  );
}

function ExportResources({ result }: { result: Resource[] }): ReactNode {
  const { types, columns, file } = useWords(LABELS);
  const sorted = RESOURCE_TYPES.flatMap((type) => result.filter((resource) => resource.type === type));
  return (
    <ExportButton
      name={file}
      rows={[columns, ...sorted.map(({ type, url, tag, page, pages }) => [types[type], url, tag, page, pages])]}
    />
  );
}

const view = defineView(resourcesAlgorithm, {
  words,
  basis: 'published',
  references: ['WHATWG. HTML Living Standard[S/OL]. https://html.spec.whatwg.org/.'],
  initial: () => ({}),
  apply: () => undefined,
  Picture: Shelves,
  ResultPanel: ExportResources,
  summary: (resources) =>
    RESOURCE_TYPES.map((type) => ({
      label: { zh: LABELS.zh.types[type], en: LABELS.en.types[type] },
      value: String(resources.filter((resource) => resource.type === type).length),
    })),
});

export const resourcesFamily = defineFamily<{ crawl: string }>({
  id: 'resources',
  title: { zh: '网页之外', en: 'Beyond pages' },
  views: [view],
  examples: [{ id: 'practice-web', title: describeCrawl(PRACTICE_CRAWL), input: { crawl: PRACTICE_CRAWL } }],
  random: (random) => ({ crawl: pickOne([PRACTICE_CRAWL, EXAMPLE_CRAWL], random) }),
  Form: ({ input, change }) => <CrawlPicker value={input.crawl} onChange={(crawl) => change({ crawl })} />,
  describe: ({ crawl }) => describeCrawl(crawl),
  accept: (handoff) => (handoff.kind === 'crawl' ? { crawl: handoff.crawl } : undefined),
});
