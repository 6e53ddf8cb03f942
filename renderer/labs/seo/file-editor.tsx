import type { ReactNode } from 'react';
import type { Copy, Span } from '../../../shared/labs/seo/model.ts';
import { CodeEditor, type CodeEditorProps } from '../../controls/code-editor.tsx';
import { draftOf, typeInto, useWorkshop } from './state.ts';

export function languageOf(file: string): CodeEditorProps['language'] {
  return /\.(\w?html?|xml)$/i.test(file) ? 'html' : /\.m?js$/i.test(file) ? 'javascript' : 'plain';
}

interface FileEditorProps {
  label: string;
  file: string;
  /** The file's text as the engine last gave it, and the copy that it came from. */
  read: { copy: Copy; text: string };
  mark?: Span;
}

/** Edits one file of the working copy. */
export function FileEditor({ label, file, read, mark }: FileEditorProps): ReactNode {
  const { copy, original } = useWorkshop();
  const draft = draftOf(copy, file);
  // Just after a fix or an undo the text is still the old one, and typing into it would bring that back.
  const isStale = draft === undefined && (read.copy.version !== copy.version || draftOf(read.copy, file) !== undefined);
  return (
    <div className="seo-editor" inert={isStale}>
      <CodeEditor
        key={`${original} ${file}`}
        {...{ label, mark }}
        language={languageOf(file)}
        value={draft ?? read.text}
        onChange={(text) => typeInto(file, text)}
      />
    </div>
  );
}
