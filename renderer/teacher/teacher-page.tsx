import { FileSpreadsheet, FolderOpen, GraduationCap, Presentation } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { chooseClassFolder, readClass, type Submission } from '../../shared/api/teacher.ts';
import { toCsv } from '../../shared/csv.ts';
import type { Language } from '../../shared/words.ts';
import { Button } from '../controls/button.tsx';
import { Placeholder } from '../controls/placeholder.tsx';
import { PlainTable } from '../figures/plain-table.tsx';
import { formatPercent } from '../locales/format.ts';
import { useLanguage, wordsNow } from '../locales/language.ts';
import { call } from '../shell/api.ts';
import { present } from '../shell/presenting.tsx';
import { navigate } from '../shell/route.ts';
import { saveAs } from '../shell/save-as.ts';
import { withProgress } from '../shell/task-dialog.tsx';
import { showFailure } from '../shell/toasts.tsx';
import { SideBySide, whoWrote } from './side-by-side.tsx';
import './teacher.css';
import { teacherWords } from './words.ts';

const COLUMN_WIDTHS = [0.1, 0.08, 0.09, 0.33, 0.21, 0.19];

// Other people's work is kept only while the app is open, and never enters the notebook.
const useClass = create<{ submissions: Submission[] }>(() => ({ submissions: [] }));

async function openFolder(): Promise<void> {
  const folder = await call(chooseClassFolder, undefined);
  if (!folder) return;
  const submissions = await withProgress(wordsNow(teacherWords).reading, (onEvent, signal) =>
    call(readClass, folder, { onEvent, signal }),
  );
  useClass.setState({ submissions });
}

function isComplete({ problem, missing }: Submission): boolean {
  return !problem && missing.length === 0;
}

function verdictOf({ problem, missing }: Submission, language: Language): string {
  const words = teacherWords[language];
  if (problem) return words.unreadable + problem[language];
  return missing.map((item) => item[language]).join(words.separator) || words.complete;
}

export default function TeacherPage(): ReactNode {
  const language = useLanguage();
  const words = teacherWords[language];
  const { submissions } = useClass();
  const [pair, setPair] = useState<[Submission, Submission]>();
  const closeness = ({ other, share }: Submission['closeTo'][number]): string =>
    `${whoWrote(submissions[other])} (${formatPercent(share, 0)})`;

  const exportCsv = (): void => {
    const rows = submissions.map((one) => [
      one.id,
      one.name,
      one.className,
      verdictOf(one, language),
      one.closeTo.map(closeness).join(words.separator),
      one.file,
    ]);
    void saveAs(words.csvName, toCsv([words.header, ...rows]));
  };
  const rows = submissions.map((one) => [
    one.id,
    one.name,
    one.className,
    <span key="verdict" className={`verdict ${isComplete(one) ? 'tone-done' : one.problem ? 'tone-rejected' : ''}`}>
      {verdictOf(one, language)}
    </span>,
    one.closeTo.map((close) => (
      <Button key={close.other} onClick={() => setPair([one, submissions[close.other]])}>
        {closeness(close)}
      </Button>
    )),
    one.file,
  ]);
  const startPresenting = (): void => {
    navigate('crawl');
    present(true);
  };
  return (
    <>
      <header className="teacher-bar row card">
        <Button look="primary" icon={FolderOpen} onClick={() => void openFolder().catch(showFailure)}>
          {words.open}
        </Button>
        <Button icon={FileSpreadsheet} disabled={rows.length === 0} onClick={exportCsv}>
          {words.exportCsv}
        </Button>
        {rows.length > 0 &&
          words.tally(
            rows.length,
            submissions.filter(isComplete).length,
            submissions.filter(({ problem }) => problem).length,
          )}
        <span className="spacer" />
        <Button icon={Presentation} onClick={startPresenting}>
          {words.present}
        </Button>
      </header>
      <div className="teacher-table card" role="group" aria-label={words.emptyTitle} tabIndex={0}>
        {rows.length === 0 ? (
          <Placeholder icon={GraduationCap} title={words.emptyTitle}>
            {words.emptyHint}
          </Placeholder>
        ) : (
          <PlainTable caption={words.caution} header={words.header} rows={rows} widths={COLUMN_WIDTHS} />
        )}
      </div>
      {pair && <SideBySide pair={pair} onClose={() => setPair(undefined)} />}
    </>
  );
}
