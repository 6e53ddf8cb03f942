import { useState, type ReactNode } from 'react';
import { proposeFix, type FileChange, type Proposal } from '../../../shared/api/seo.ts';
import { CHECKS, type CheckId } from '../../../shared/labs/seo/checks.ts';
import type { Copy } from '../../../shared/labs/seo/model.ts';
import { Button } from '../../controls/button.tsx';
import { CodeEditor } from '../../controls/code-editor.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Loading, Placeholder } from '../../controls/placeholder.tsx';
import { useLanguage } from '../../locales/language.ts';
import { useCall } from '../../shell/use-call.ts';
import { languageOf } from './file-editor.tsx';
import { StateIcon } from './parts.tsx';
import { acceptFix, draftOf, useWorkshop, withDraft } from './state.ts';
import { formatBytes, WORDS } from './words.ts';

export interface FixRequest {
  title: string;
  checks: CheckId[];
  words?: { id: string; text: string }[];
}

function sizeChange({ bytes }: FileChange): string {
  return `${formatBytes(bytes.before)} → ${formatBytes(bytes.after)}`;
}

function Review({ proposal, close }: { proposal: Proposal; close: () => void }): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const [shown, setShown] = useState(proposal.changes[0]);
  const [drafts, setDrafts] = useState<Copy['drafts']>([]);
  const noteOn = (change: FileChange): string =>
    change.origin === undefined
      ? words.newFile
      : change.origin === change.file
        ? sizeChange(change)
        : words.movedFrom(change.origin);
  const accept = (): void => {
    acceptFix(proposal, drafts);
    close();
  };
  return (
    <>
      <div className="seo-review-list">
        <ul className="seo-checks">
          {proposal.counts.map(({ check, count }) => (
            <li key={check}>
              <StateIcon state="passed" />
              <span className="spacer">{CHECKS[check].fix[language]}</span>
              <span className="hint">×{count}</span>
            </li>
          ))}
        </ul>
      </div>
      <div className="seo-review-list">
        <b>{words.changedFiles(proposal.changedFiles)}</b>
        {proposal.changes.map((change) => (
          <button
            key={change.file}
            type="button"
            className="seo-finding"
            aria-pressed={change === shown}
            onClick={() => setShown(change)}
          >
            <span>{change.file}</span> {noteOn(change)}
          </button>
        ))}
      </div>
      <div className="seo-editor">
        {shown.text && shown.text.before !== shown.text.after ? (
          <CodeEditor
            key={shown.file}
            label={words.diff}
            language={languageOf(shown.file)}
            original={shown.text.before}
            value={draftOf({ version: proposal.version, drafts }, shown.file) ?? shown.text.after}
            onChange={(text) => setDrafts(withDraft(drafts, shown.file, text))}
          />
        ) : (
          <Placeholder title={`${shown.origin} → ${shown.file}`}>{sizeChange(shown)}</Placeholder>
        )}
      </div>
      <div className="row">
        <span className="hint spacer">{words.diffHint}</span>
        <Button onClick={close}>{words.cancel}</Button>
        <Button look="primary" onClick={accept}>
          {words.accept}
        </Button>
      </div>
    </>
  );
}

/** Shows a fix as a diff, to accept, change or leave. */
export function FixDialog({
  request: { title, ...fix },
  close,
}: {
  request: FixRequest;
  close: () => void;
}): ReactNode {
  const language = useLanguage();
  const words = WORDS[language];
  const { copy, settings } = useWorkshop();
  const { value, failure, loading } = useCall(proposeFix, { copy, settings, ...fix });
  const hasChanges = !loading && value !== undefined && value.changes.length > 0;
  return (
    <Dialog title={title} onClose={close}>
      <div className={hasChanges ? 'seo-dialog seo-review' : 'seo-dialog'}>
        {hasChanges ? (
          <Review proposal={value} close={close} />
        ) : loading ? (
          <Loading />
        ) : (
          <Placeholder problem={failure !== undefined} title={failure?.text[language] ?? words.nothingToFix}>
            {!failure && words.nothingToFixHint}
          </Placeholder>
        )}
      </div>
    </Dialog>
  );
}
