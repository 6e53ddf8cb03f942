import { BookOpen, Wrench } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { studentEntry } from '../../shared/lab-entries.ts';
import { seededRandom, seedOf } from '../../shared/random.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Problems } from '../controls/field.tsx';
import { Select, type Option } from '../controls/fields.tsx';
import { ActionMenu } from '../controls/menu.tsx';
import type { Family, FormProps, Frame, Tool } from '../labs/lab.ts';
import { goToStop, Lesson } from '../learn/lesson.tsx';
import { learnWords } from '../learn/words.ts';
import { useLanguage, useWords } from '../locales/language.ts';
import { Boundary } from '../shell/boundary.tsx';
import { useEntry } from '../shell/notebook.ts';
import { chosenAlgorithm, familyForm, inputOf, PASSING_EXAMPLE, settingsOf } from './form-state.ts';
import { ParamControls } from './param-controls.tsx';
import type { Session } from './session.ts';
import { playerWords } from './words.ts';

const [OWN, RANDOM, SEEDED] = [':own', ':random', ':seeded'];
const MAX_TOOL_BUTTONS = 3;

function ExampleSelect({ session }: { session: Session }): ReactNode {
  const language = useLanguage();
  const words = playerWords[language];
  const { family } = session.located;
  const { example, own } = familyForm(session.located, useEntry(session.entries.form));
  const studentId = useEntry(studentEntry).id.normalize('NFKC').trim();
  const options: Option[] = [
    ...family.examples.map(({ id, title }) => ({ value: id, label: title[language] })),
    ...(example === PASSING_EXAMPLE ? [{ value: example, label: words.passingInput }] : []),
    { value: RANDOM, label: words.randomInput },
    ...(studentId ? [{ value: SEEDED, label: words.seededInput }] : []),
    ...(own === undefined ? [] : [{ value: OWN, label: words.ownInput }]),
  ];
  const choose = (id: string): void => {
    if (id === RANDOM) session.showPassing(family.random(Math.random));
    else if (id === SEEDED) session.showPassing(family.random(seededRandom(seedOf(studentId))));
    else session.chooseExample(id === OWN ? undefined : id);
  };
  return <Select label={words.example} options={options} value={example ?? OWN} onChange={choose} />;
}

function Tools({
  family,
  form,
  frame,
}: {
  family: Family;
  form: FormProps<unknown>;
  frame: Frame | undefined;
}): ReactNode {
  const language = useLanguage();
  const [open, setOpen] = useState<Tool<unknown>>();
  const close = (): void => setOpen(undefined);
  const actions = (family.tools ?? []).map((tool) => ({ label: tool.title[language], run: () => setOpen(tool) }));
  return (
    <>
      {actions.length > MAX_TOOL_BUTTONS ? (
        <ActionMenu label={playerWords[language].tools} icon={Wrench} actions={actions} />
      ) : (
        actions.map(({ label, run }) => (
          <Button key={label} onClick={run}>
            {label}
          </Button>
        ))
      )}
      {open && (
        <Dialog title={open.title[language]} onClose={close}>
          <open.Body {...form} frame={frame} close={close} />
        </Dialog>
      )}
    </>
  );
}

interface LabBarProps {
  session: Session;
  frame: Frame | undefined;
}

/** The two rows above the picture: which algorithm and example, then the input and its settings. */
export function LabBar({ session, frame }: LabBarProps): ReactNode {
  const language = useLanguage();
  const words = useWords(playerWords);
  const { lab } = session;
  const stored = useEntry(session.entries.form);
  const located = chosenAlgorithm(lab, stored);
  const { family, view } = located;
  const draft = familyForm(located, stored);
  const failure = useStore(session.runs, (runs) => runs.failure);
  const shownFamily = useStore(session.runs, (runs) => runs.trace?.located.family);

  const form: FormProps<unknown> = {
    algorithm: view.algorithm.id,
    input: inputOf(family, draft),
    change: (input) => session.changeInput(input),
    apply: (input) => session.applyInput(input),
  };
  const algorithms = lab.families.flatMap(({ title, views }) =>
    views.map((one) => ({
      value: one.algorithm.id,
      label: one.words[language].name,
      group: lab.families.length > 1 ? title[language] : undefined,
    })),
  );
  return (
    <header className="lab-bar card">
      <Problems failure={failure}>
        <div className="row lab-choices">
          <Select
            label={words.algorithm}
            options={algorithms}
            value={view.algorithm.id}
            onChange={(id) => session.chooseAlgorithm(id)}
          />
          <ExampleSelect session={session} />
          <span className="spacer" />
          <Tools key={family.id} family={family} form={form} frame={shownFamily === family ? frame : undefined} />
          <Button look="quiet" icon={BookOpen} onClick={() => goToStop(session, 0)}>
            {learnWords[language].lesson}
          </Button>
        </div>
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            // A form in a dialog that the lab's form opened bubbles up to here too.
            if (event.target === event.currentTarget) session.submit();
          }}
        >
          <Boundary key={family.id} resetOn={form.input}>
            <family.Form {...form} />
          </Boundary>
          <ParamControls
            params={view.algorithm.params}
            values={settingsOf(located, draft)}
            onChange={(name, value) => session.changeParam(name, value)}
          />
          {family.button && (
            <Button type="submit" look="primary">
              {family.button.label[language]}
            </Button>
          )}
        </form>
      </Problems>
      <Lesson session={session} />
    </header>
  );
}
