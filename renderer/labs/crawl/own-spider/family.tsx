import { Eraser, Radio } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { create } from 'zustand';
import { MAX_REQUESTS, serveToSpider, type SpiderInput } from '../../../../shared/labs/crawl/own-spider.ts';
import { EXAMPLE_KEYWORD } from '../../../../shared/practice-web.ts';
import { pickOne } from '../../../../shared/random.ts';
import { spiderSourceEntry } from '../../../../shared/report/entries.ts';
import { Button } from '../../../controls/button.tsx';
import { TextArea, TextField } from '../../../controls/fields.tsx';
import { FileButton, readFileText } from '../../../controls/file-button.tsx';
import { useWords } from '../../../locales/language.ts';
import { call } from '../../../shell/api.ts';
import { setEntry, useEntry } from '../../../shell/notebook.ts';
import { showFailure } from '../../../shell/toasts.tsx';
import { defineFamily, type FormProps } from '../../lab.ts';
import { spiderView } from './view.tsx';
import { spiderWords } from './words.ts';

const DRAW_EVERY_MS = 200;

const CARELESS =
  '/ /planets.html /constellations.html /gear.html /admin/ /mars.html / /jupiter.html /moon.html /planets.html /orion.html'.split(
    ' ',
  );

// Outside the form, so that the site stays open, and its requests wait here, while another lab is on the screen.
const useSite = create<{ controller?: AbortController; address?: string }>(() => ({}));
const arrived: string[] = [];

function openSite(): void {
  const controller = new AbortController();
  useSite.setState({ controller });
  const onEvent = (event: { address: string } | { path: string }): void => {
    if ('address' in event) useSite.setState(event);
    else if (arrived.length < MAX_REQUESTS) arrived.push(event.path);
  };
  call(serveToSpider, undefined, { signal: controller.signal, onEvent })
    .catch(showFailure)
    .finally(() => useSite.setState({}, true));
}

function SpiderForm({ input, change, apply }: FormProps<SpiderInput>): ReactNode {
  const words = useWords(spiderWords);
  const { controller, address } = useSite();
  const takeArrived = useEffectEvent(() => {
    if (arrived.length > 0)
      apply({ ...input, requests: [...input.requests, ...arrived.splice(0)].slice(0, MAX_REQUESTS) });
  });
  useEffect(() => {
    const timer = setInterval(takeArrived, DRAW_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  const clear = (): void => apply({ ...input, requests: [], output: '' });
  const toggle = (): void => {
    if (controller) return controller.abort();
    clear();
    openSite();
  };
  return (
    <>
      <Button icon={Radio} look={controller ? 'plain' : 'primary'} onClick={toggle}>
        {controller ? words.close : words.open}
      </Button>
      {address && (
        <>
          <input
            type="text"
            readOnly
            size={19}
            aria-label={words.address}
            value={address}
            onFocus={({ target }) => target.select()}
          />
          <Button icon={Eraser} label={words.clear} onClick={clear} />
        </>
      )}
      <TextArea
        name="output"
        label={words.output}
        placeholder={words.outputHint}
        grow
        value={input.output}
        onChange={(output) => change({ ...input, output })}
      />
      <TextField
        name="keyword"
        label={words.keyword}
        width={104}
        value={input.keyword}
        onChange={(keyword) => change({ ...input, keyword })}
      />
    </>
  );
}

function Source(): ReactNode {
  const words = useWords(spiderWords);
  const save = (source: string): void => setEntry(spiderSourceEntry, source);
  return (
    <>
      <TextArea
        label={words.source}
        hideLabel
        width={720}
        rows={16}
        placeholder={words.sourceHint}
        value={useEntry(spiderSourceEntry)}
        onChange={save}
      />
      <div className="row">
        <FileButton accept="" onFiles={async ([file]) => save(await readFileText(file))}>
          {words.openSource}
        </FileButton>
      </div>
    </>
  );
}

export const ownSpiderFamily = defineFamily<SpiderInput>({
  id: 'own-spider',
  title: { zh: '自己的蜘蛛（选做）', en: 'Your own spider (optional)' },
  views: [spiderView],
  examples: [
    {
      id: 'careless',
      title: { zh: '一只粗心的蜘蛛', en: 'A careless spider' },
      input: { requests: CARELESS, keyword: EXAMPLE_KEYWORD, output: '' },
    },
  ],
  random: (random) => ({
    requests: ['/', ...CARELESS.map(() => pickOne(CARELESS, random))],
    keyword: EXAMPLE_KEYWORD,
    output: '',
  }),
  Form: SpiderForm,
  describe: ({ requests, keyword }) => ({
    zh: `${requests.length} 个请求，关键词“${keyword}”`,
    en: `${requests.length} requests, keyword “${keyword}”`,
  }),
  tools: [{ title: { zh: spiderWords.zh.source, en: spiderWords.en.source }, Body: Source }],
});
