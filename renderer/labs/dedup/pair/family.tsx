import { Fragment, type ReactNode } from 'react';
import { readArticle } from '../../../../shared/api/dedup.ts';
import { FILE_ENDINGS, isHtmlFile } from '../../../../shared/labs/dedup/file-kinds.ts';
import { SIDES, type PairInput, type Side } from '../../../../shared/labs/dedup/pair.ts';
import type { PageSource } from '../../../../shared/sources.ts';
import { TextArea } from '../../../controls/fields.tsx';
import { FileButton, readFileText } from '../../../controls/file-button.tsx';
import { fitText } from '../../../figures/text-width.ts';
import { useWords } from '../../../locales/language.ts';
import { call } from '../../../shell/api.ts';
import { showFailure } from '../../../shell/toasts.tsx';
import { PageList } from '../../crawl/page-picker.tsx';
import { defineFamily, type FormProps, type Tool } from '../../lab.ts';
import { dedupWords } from '../words.ts';
import { conceptsView } from './concepts.tsx';
import { PAIR_EXAMPLES, randomPair } from './examples.ts';
import { minhashView } from './minhash.tsx';
import { passagesView } from './passages.tsx';
import { simhashView } from './simhash.tsx';
import { pairWords } from './words.ts';

const CAPTION_CHARACTERS = 14;

async function textOf(file: File): Promise<string> {
  const text = await readFileText(file);
  return isHtmlFile(file.name, text) ? call(readArticle, { kind: 'html', name: file.name, html: text }) : text;
}

function Form({ input, change, apply }: FormProps<PairInput>): ReactNode {
  const { sides } = useWords(dedupWords);
  const { openFile } = useWords(pairWords);
  return SIDES.map((side) => (
    <Fragment key={side}>
      <TextArea
        label={sides[side]}
        name={side}
        value={input[side]}
        onChange={(text) => change({ ...input, [side]: text })}
        grow
      />
      <FileButton
        label={openFile[side]}
        accept={FILE_ENDINGS.join()}
        onFiles={async ([file]) => apply({ ...input, [side]: await textOf(file) })}
      />
    </Fragment>
  ));
}

function pageTool(side: Side): Tool<PairInput> {
  return {
    title: { zh: pairWords.zh.choosePage[side], en: pairWords.en.choosePage[side] },
    Body({ input, apply, close }) {
      const take = async (page: PageSource): Promise<void> => {
        apply({ ...input, [side]: await call(readArticle, page) });
        close();
      };
      return <PageList onPick={(page) => void take(page).catch(showFailure)} />;
    },
  };
}

export const pairFamily = defineFamily<PairInput>({
  id: 'pair',
  title: { zh: '按内容比较两个网页', en: 'Two pages, by content' },
  views: [passagesView, conceptsView, simhashView, minhashView],
  examples: PAIR_EXAMPLES,
  random: randomPair,
  Form,
  tools: SIDES.map(pageTool),
  describe(input) {
    const [a, b] = SIDES.map((side) =>
      fitText(input[side].trim().replace(/^# /, '').split('\n')[0], 1, CAPTION_CHARACTERS),
    );
    return { zh: `“${a}”与“${b}”`, en: `“${a}” and “${b}”` };
  },
  // The newcomer is compared with the page that was handed over before it.
  async accept(handoff, { a }) {
    if (handoff.kind === 'crawl') return undefined;
    return { a: handoff.kind === 'text' ? handoff.text : await call(readArticle, handoff.page), b: a };
  },
});
