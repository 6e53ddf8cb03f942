import { blockHits, blockPageRank, blockRank } from '../../../../shared/labs/rank/blocks.ts';
import { useWords } from '../../../locales/language.ts';
import { defineView } from '../../lab.ts';
import { Board } from '../board.tsx';
import { focusOf, HitsFormula, HitsLeaders, hubbing } from '../hits/view.tsx';
import { pageInFocus, RankFlow, WorkingFormula } from '../pagerank/picture.tsx';
import { withFresh } from '../pagerank/state.ts';
import { iterating } from '../pagerank/views.ts';
import { workingOf } from '../pagerank/working.ts';
import { Leaders } from '../ranking.tsx';
import { BLOCK_LEVEL } from '../references.ts';
import { BlockMap } from './block-map.tsx';
import { blockLabels } from './vips-words.ts';
import { blockHitsWords, blockPageRankWords, blockRankWords } from './words.ts';

const blockLevel = { basis: 'published' as const, references: [BLOCK_LEVEL], topic: 'block-pagerank' };

export const blockPageRankView = defineView(blockPageRank, {
  ...iterating,
  ...blockLevel,
  words: blockPageRankWords,
  Picture: ({ width, height, paper, ...frame }) => <RankFlow {...{ frame, width, height, paper }} />,
});

export const blockRankView = defineView(blockRank, {
  ...iterating,
  ...blockLevel,
  words: blockRankWords,
  Picture({ width, height, ...frame }) {
    const words = useWords(blockLabels);
    const { scene, state, step } = frame;
    const [scores, focus] = [withFresh(state), pageInFocus(frame)];
    const working = focus === undefined ? undefined : workingOf(scene, state, step.change, focus);
    return (
      <Board
        width={width}
        height={height}
        main={(room) => <BlockMap {...room} web={scene.web} scores={scores} current={scene.pages[focus ?? -1]?.id} />}
        aside={(room) => (
          <Leaders title={words.blocks} scene={scene} scores={scores} height={room.height} current={focus} />
        )}
        foot={<WorkingFormula {...{ scene, working, width }} />}
      />
    );
  },
});

export const blockHitsView = defineView(blockHits, {
  ...hubbing,
  ...blockLevel,
  words: blockHitsWords,
  Picture({ width, height, ...frame }) {
    const { scene, state } = frame;
    const current = scene.pages[focusOf(frame).page ?? -1]?.id;
    return (
      <Board
        width={width}
        height={height}
        main={(room) => (
          <BlockMap
            {...room}
            web={scene.web}
            scores={state.hub.slice(scene.web.pages.length)}
            pageScores={state.authority}
            current={current}
          />
        )}
        aside={(room) => <HitsLeaders frame={frame} height={room.height} />}
        foot={<HitsFormula frame={frame} width={width} />}
      />
    );
  },
});
