import { useState, type ReactNode } from 'react';
import { inspectSite, type Preview } from '../../../shared/api/seo.ts';
import type { CheckId } from '../../../shared/labs/seo/checks.ts';
import type { Span } from '../../../shared/labs/seo/model.ts';
import { Problems } from '../../controls/field.tsx';
import { Select } from '../../controls/fields.tsx';
import { Loading } from '../../controls/placeholder.tsx';
import { PageFrame, type Region } from '../../figures/page-frame.tsx';
import { useWords } from '../../locales/language.ts';
import { AltDialog } from './alt-dialog.tsx';
import { Cards, type CardActions } from './cards.tsx';
import { FileEditor } from './file-editor.tsx';
import { FixDialog, type FixRequest } from './fix-dialog.tsx';
import { Measured, PAGE_VIEWPORT, ProgressLine } from './parts.tsx';
import { SettingsFields } from './settings.tsx';
import { changeSettings, useWorkshop } from './state.ts';
import { useLatest } from './use-latest.ts';
import { WORDS } from './words.ts';

function regionsAt({ places }: Preview, mark: Span | undefined, label: string): Region[] {
  const place = mark && places.find(({ from, to }) => from <= mark.from && mark.from < to);
  return place ? [{ id: place.stamp, tone: 'current', label }] : [];
}

export default function WorkshopView(): ReactNode {
  const words = useWords(WORDS);
  const { copy, settings } = useWorkshop();
  const [wanted, setWanted] = useState('');
  const [located, setLocated] = useState<{ file: string; span?: Span; copy: unknown }>();
  const [request, setRequest] = useState<FixRequest>();
  const [wording, setWording] = useState<CheckId>();
  const { answered, failure, progress, loading } = useLatest(inspectSite, { copy, settings, file: wanted });
  const inspection = answered?.value;
  // A place means something only in the text that it was found in.
  const mark = located?.copy === copy && located.file === inspection?.file ? located.span : undefined;
  const regions = inspection ? regionsAt(inspection.preview, mark, words.here) : [];

  const actions: CardActions = {
    locate({ file, span }) {
      setWanted(file);
      setLocated({ file, span: span && { ...span }, copy: answered?.input.copy });
    },
    fix: (title, checks) => setRequest({ title, checks }),
    word: setWording,
  };
  return (
    <div className="seo-workshop" aria-busy={loading}>
      <div className="card seo-settings">
        <Problems failure={failure}>
          <div className="row">
            <SettingsFields settings={settings} change={changeSettings} found={inspection} />
          </div>
        </Problems>
      </div>
      {!answered || !inspection ? (
        <div className="seo-waiting">
          {progress ? <ProgressLine label={words.auditing} progress={progress} /> : !failure && <Loading />}
        </div>
      ) : (
        <>
          <div className="card seo-column">
            <Cards outcomes={inspection.outcomes} scores={inspection.scores} actions={actions} />
          </div>
          <div className="card seo-column seo-padded">
            <div className="row">
              <Select
                label={words.file}
                value={inspection.file}
                options={inspection.files.map((file) => ({ value: file, label: file }))}
                onChange={setWanted}
              />
              {progress && <ProgressLine label={words.auditing} progress={progress} />}
            </div>
            <FileEditor
              label={words.source}
              file={inspection.file}
              read={{ copy: answered.input.copy, text: inspection.text }}
              mark={mark}
            />
          </div>
          <div className="card seo-column seo-padded">
            <div className="row seo-heading">
              <b>{words.preview}</b> <span className="hint ellipsis spacer">{words.previewHint}</span>
            </div>
            <Measured>
              {(size) => (
                <PageFrame
                  {...size}
                  html={inspection.preview.html}
                  label={words.preview}
                  viewport={PAGE_VIEWPORT}
                  regions={regions}
                  follow={regions[0]?.id}
                />
              )}
            </Measured>
          </div>
        </>
      )}
      {request && <FixDialog request={request} close={() => setRequest(undefined)} />}
      {wording && <AltDialog check={wording} review={setRequest} close={() => setWording(undefined)} />}
    </div>
  );
}
