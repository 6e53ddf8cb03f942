import { history, historyKeymap, defaultKeymap } from '@codemirror/commands';
import { html } from '@codemirror/lang-html';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, syntaxHighlighting } from '@codemirror/language';
import { unifiedMergeView } from '@codemirror/merge';
import { search, searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, StateEffect, StateField, Transaction, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type DecorationSet } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Localised } from '../../shared/words.ts';
import { useWords } from '../locales/language.ts';
import { lineDiff } from './line-diff.ts';
import './code-editor.css';

export interface CodeEditorProps {
  /** What a screen reader calls it. */
  label: string;
  language: 'html' | 'javascript' | 'plain';
  /** Lines end in `\n`. Give the editor a new `key` for another document, so that undo does not cross over. */
  value: string;
  /** Without it, the text is read-only. */
  onChange?: (value: string) => void;
  /** A stretch to highlight. Each new object is scrolled into view. */
  mark?: { from: number; to: number };
  /** Shows `value` as a diff against this text. */
  original?: string;
}

const LANGUAGES = { html, javascript, plain: (): Extension => [] };
const DIFF_CONTEXT = { margin: 2, minSize: 5 };

const PHRASES: Localised<Record<string, string>> = {
  zh: {
    Find: '查找',
    Replace: '替换为',
    next: '下一个',
    previous: '上一个',
    all: '全选',
    'match case': '区分大小写',
    regexp: '正则',
    'by word': '整词',
    replace: '替换',
    'replace all': '全部替换',
    close: '关闭',
    '$ unchanged lines': '$ 行未改动',
  },
  en: {},
};

const highlighter = tagHighlighter([
  { tag: [tags.tagName, tags.keyword], class: 'code-keyword' },
  { tag: [tags.attributeName, tags.propertyName], class: 'code-name' },
  { tag: [tags.string, tags.number, tags.bool], class: 'code-value' },
  { tag: [tags.comment, tags.documentMeta], class: 'code-comment' },
]);

const fromOutside = Annotation.define<true>();
const setMark = StateEffect.define<DecorationSet>();
const markField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(setMark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Replaces only what differs, so that the cursor and the scroll position stay. */
function showValue(view: EditorView, value: string): void {
  const shown = view.state.doc.toString();
  const wanted = view.state.toText(value).toString();
  if (shown === wanted) return;
  let from = 0;
  while (shown[from] === wanted[from]) from++;
  let kept = 0;
  const room = Math.min(shown.length, wanted.length) - from;
  while (kept < room && shown.at(-1 - kept) === wanted.at(-1 - kept)) kept++;
  view.dispatch({
    changes: { from, to: shown.length - kept, insert: wanted.slice(from, wanted.length - kept) },
    annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
  });
}

function showMark(view: EditorView, mark: CodeEditorProps['mark']): void {
  const [from, to] = [mark?.from ?? 0, mark?.to ?? 0].map((place) => Math.min(place, view.state.doc.length));
  const marks = from < to ? [Decoration.mark({ class: 'code-mark tone-current' }).range(from, to)] : [];
  const scroll = mark ? [EditorView.scrollIntoView(from, { y: 'center' })] : [];
  view.dispatch({ effects: [setMark.of(Decoration.set(marks)), ...scroll] });
}

/** A source editor that fills its flex parent. Tab leaves it, as it leaves any field. */
export function CodeEditor({ label, language, value, onChange, mark, original }: CodeEditorProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const phrases = useWords(PHRASES);
  const readOnly = onChange === undefined;
  const report = useEffectEvent((text: string) => onChange?.(text));
  const currentValue = useEffectEvent(() => value);

  useEffect(() => {
    const diff = { mergeControls: false, collapseUnchanged: DIFF_CONTEXT, diffConfig: { override: lineDiff } };
    const view = new EditorView({
      parent: box.current!,
      doc: currentValue(),
      extensions: [
        lineNumbers(),
        history(),
        search({ top: true }),
        bracketMatching(),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        syntaxHighlighting(highlighter),
        LANGUAGES[language](),
        markField,
        original === undefined ? [] : unifiedMergeView({ original, ...diff }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorState.readOnly.of(readOnly),
        EditorState.phrases.of(phrases),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((one) => one.annotation(fromOutside))) report(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [label, language, readOnly, original, phrases]);
  useEffect(() => showValue(editor.current!, value), [value]);
  useEffect(() => showMark(editor.current!, mark), [mark]);

  return <div ref={box} className="code-editor" />;
}
