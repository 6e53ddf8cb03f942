import { useRef, type ReactNode } from 'react';
import { useSize } from '../controls/use-size.ts';
import { Legend } from '../figures/legend.tsx';
import { PickingContext, type Picking } from '../figures/pickable.tsx';
import type { AlgorithmView, Frame } from '../labs/lab.ts';
import { useWords } from '../locales/language.ts';
import { Boundary } from '../shell/boundary.tsx';
import { playerWords } from './words.ts';

interface StageProps {
  view: AlgorithmView;
  frame: Frame;
  picking?: Picking;
  edit?: (input: unknown) => void;
}

const NO_PICKING: Picking = {};

/** A picture in the room that is left for it, with its legend. */
export function Stage({ view, frame, picking = NO_PICKING, edit }: StageProps): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const { legend } = useWords(view.words);
  return (
    <div className="stage" role="group" aria-label={useWords(playerWords).picture}>
      <div ref={room} className="picture">
        <Boundary resetOn={frame}>
          <PickingContext value={picking}>
            {size.width > 0 && <view.Picture key={view.algorithm.id} {...frame} {...size} paper={false} edit={edit} />}
          </PickingContext>
        </Boundary>
      </div>
      <Legend meanings={legend} />
    </div>
  );
}
