import { useState, type MouseEvent, type ReactNode } from 'react';
import { checkIsPage, type ExtractInput } from '../../../shared/labs/extract.ts';
import type { PageSource } from '../../../shared/sources.ts';
import { Button } from '../../controls/button.tsx';
import { TextArea, TextField } from '../../controls/fields.tsx';
import { FileButton, readFileText } from '../../controls/file-button.tsx';
import { useWords } from '../../locales/language.ts';
import { PagePicker } from '../crawl/page-picker.tsx';
import type { FormProps, Tool } from '../lab.ts';
import { labWords } from './words.ts';

/** Longer HTML is not put back into the box, which would be slow to draw it. */
const MAX_EDITED_LENGTH = 200_000;

/** What is typed is kept here until it is submitted, so that no half-typed address is fetched. */
function AddressField({ page, open }: { page: PageSource; open: (page: PageSource) => void }): ReactNode {
  const words = useWords(labWords);
  const shown = page.kind === 'web' ? page.url : '';
  const [draft, setDraft] = useState({ of: shown, url: shown });
  const url = draft.of === shown ? draft.url : shown;
  const submit = (event: MouseEvent): void => {
    event.preventDefault();
    setDraft({ of: url, url });
    open(url === shown ? page : { kind: 'web', url, snapshot: crypto.randomUUID() });
  };
  return (
    <>
      <TextField
        label={words.address}
        name="url"
        grow
        value={url}
        placeholder={page.kind === 'html' ? words.showing(page.name) : undefined}
        onChange={(typed) => setDraft({ of: shown, url: typed })}
      />
      <Button type="submit" look="primary" onClick={submit}>
        {words.extract}
      </Button>
    </>
  );
}

export function Form({ input, apply }: FormProps<ExtractInput>): ReactNode {
  const words = useWords(labWords);
  const open = (page: PageSource): void => apply(page === input.page ? input : { page });
  const openFile = async ([file]: File[]): Promise<void> => {
    const html = await readFileText(file);
    checkIsPage(file.name, html);
    open({ kind: 'html', name: file.name, html });
  };
  return (
    <>
      <AddressField page={input.page} open={open} />
      <PagePicker onPick={open} />
      <FileButton accept=".html,.htm,.shtml,.xhtml,.txt" onFiles={openFile}>
        {words.openFile}
      </FileButton>
    </>
  );
}

function PasteBox({ input: { page }, apply, close }: FormProps<ExtractInput> & { close: () => void }): ReactNode {
  const words = useWords(labWords);
  const [html, setHtml] = useState(page.kind === 'html' && page.html.length <= MAX_EDITED_LENGTH ? page.html : '');
  const extract = (): void => {
    apply({ page: { kind: 'html', name: words.pasted, html } });
    close();
  };
  return (
    <div className="stack extract-paste">
      <TextArea
        label={words.source}
        hideLabel
        grow
        rows={12}
        value={html}
        placeholder={words.pasteHint}
        onChange={setHtml}
      />
      <div className="row">
        <span className="spacer" />
        <Button look="primary" disabled={html.trim() === ''} onClick={extract}>
          {words.extract}
        </Button>
      </div>
    </div>
  );
}

export const pasteTool: Tool<ExtractInput> = { title: { zh: '粘贴 HTML', en: 'Paste HTML' }, Body: PasteBox };
