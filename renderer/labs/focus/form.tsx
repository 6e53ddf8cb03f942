import type { ReactNode } from 'react';
import type { FocusInput, FocusResult } from '../../../shared/labs/focus/algorithms.ts';
import { CATEGORIES, splitList, TOPIC_KINDS, type TopicDescription } from '../../../shared/labs/focus/topic.ts';
import type { Language } from '../../../shared/words.ts';
import { Button } from '../../controls/button.tsx';
import { Select, TextField } from '../../controls/fields.tsx';
import { useLanguage, useWords } from '../../locales/language.ts';
import { withFreshSnapshot } from '../crawl/family.tsx';
import type { FormProps, Frame } from '../lab.ts';
import { CategorySelect, KeywordsField, TopicEditor, type EditorProps } from './topic-editor.tsx';
import { focusWords } from './words.ts';

/** The labels of one topic must not go on scoring a crawl for another, so rewording the topic drops them. */
function withTopic(input: FocusInput, topic: TopicDescription): FocusInput {
  const isMarking =
    topic.keywords === input.topic.keywords &&
    topic.kind === 'marked' &&
    ['keywords', 'marked'].includes(input.topic.kind);
  return { ...input, topic, truth: topic.kind === 'category' ? topic.category : isMarking ? input.truth : undefined };
}

export function describeTopic(topic: TopicDescription, language: Language): string {
  const { pageCount } = focusWords[language];
  return {
    keywords: topic.keywords,
    examples: pageCount(splitList(topic.examples).length),
    category: CATEGORIES.get(topic.category)?.[language] ?? topic.category,
    marked: `${topic.keywords} ± ${pageCount(topic.marks.length)}`,
    log: pageCount(topic.visits.length),
    concepts: topic.concepts.map(({ name, weight }) => (weight < 0 ? `−${name}` : name)).join(' '),
    pattern: topic.fields.map(({ name }) => name).join(' + '),
  }[topic.kind];
}

function KindSelect({ topic, onChange, label, name }: EditorProps & { label: string; name?: string }): ReactNode {
  const words = useWords(focusWords);
  const options = TOPIC_KINDS.map((value) => ({ value, label: words.kinds[value] }));
  return <Select {...{ label, name, options }} value={topic.kind} onChange={(kind) => onChange({ ...topic, kind })} />;
}

export function FocusForm({ input, change }: FormProps<FocusInput>): ReactNode {
  const language = useLanguage();
  const words = focusWords[language];
  const { topic } = input;
  const editor: EditorProps = { topic, onChange: (changed) => change(withTopic(input, changed)) };
  const isInline = topic.kind === 'keywords' || topic.kind === 'category';
  return (
    <>
      <TextField
        name="url"
        label={words.url}
        width={150}
        value={input.url}
        onChange={(url) => change(withFreshSnapshot({ ...input, url }))}
      />
      <KindSelect {...editor} label={words.topic} name={isInline ? undefined : 'topic'} />
      {topic.kind === 'keywords' && <KeywordsField {...editor} />}
      {topic.kind === 'category' && <CategorySelect {...editor} />}
      {topic.kind !== 'keywords' && (
        <span className="hint ellipsis spacer">{!isInline && describeTopic(topic, language)}</span>
      )}
    </>
  );
}

export function TopicDialog({
  input,
  change,
  apply,
  frame,
  close,
}: FormProps<FocusInput> & { frame: Frame<FocusInput> | undefined; close: () => void }): ReactNode {
  const language = useLanguage();
  const words = focusWords[language];
  const editor: EditorProps = { topic: input.topic, onChange: (changed) => change(withTopic(input, changed)) };
  const truths = [
    { value: '', label: words.ownJudgement },
    ...[...CATEGORIES].map(([value, name]) => ({ value, label: words.labelled(name[language]) })),
  ];
  const crawl = (): void => {
    apply(input);
    close();
  };
  return (
    <div className="focus-dialog stack">
      <KindSelect {...editor} label={words.way} />
      <p className="hint">{words.hints[input.topic.kind]}</p>
      <TopicEditor {...editor} pages={(frame?.result as Partial<FocusResult> | undefined)?.pages ?? []} />
      <div className="row">
        <Select
          label={words.truth}
          options={truths}
          value={input.truth ?? ''}
          onChange={(truth) => change({ ...input, truth: truth || undefined })}
        />
        <span className="spacer" />
        <Button look="primary" onClick={crawl}>
          {words.crawl}
        </Button>
      </div>
    </div>
  );
}
