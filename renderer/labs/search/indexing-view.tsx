import type { ReactNode } from 'react';
import type { IndexStory, Stage } from '../../../shared/labs/search/explanation.ts';
import { Pane, PANE_GAP, PANE_TITLE_HEIGHT, Panes, Scroll } from '../../figures/panes.tsx';
import { useWords } from '../../locales/language.ts';
import type { PictureProps } from '../lab.ts';
import type { SearchFrame } from './frame.ts';
import { pictureWords } from './picture-words.ts';
import { PostingList } from './posting-list.tsx';

const TILES_SHARE = 0.45;
const TILE = { aspect: 1.25, gap: 4, maxWidth: 64, minWidth: 8 };
const TERM_WIDTH = 96;

function tileWidth(count: number, width: number, height: number): number {
  const fits = (size: number): boolean =>
    Math.floor(width / (size + TILE.gap)) * Math.floor(height / (size * TILE.aspect + TILE.gap)) >= count;
  let size = TILE.maxWidth;
  while (size > TILE.minWidth && !fits(size)) size--;
  return size;
}

function Tiles({
  story,
  stage,
  width,
  height,
}: {
  story: IndexStory;
  stage: Stage;
  width: number;
  height: number;
}): ReactNode {
  const size = tileWidth(story.tiles.length, width, height);
  return (
    <div className="search-tiles" style={{ gap: TILE.gap }}>
      {story.tiles.map(({ title, bodyShare, leftOut }, index) => {
        const isOut = leftOut !== undefined && stage !== 'extract';
        const tone = isOut ? 'rejected' : index === story.sample.tile ? 'current' : stage === 'index' ? 'done' : 'idle';
        return (
          <span
            key={index}
            title={title}
            className={`search-tile box tone-${tone}`}
            style={{ width: size, height: size * TILE.aspect }}
          >
            {isOut ? '×' : <i style={{ height: `${bodyShare * 80}%` }} />}
          </span>
        );
      })}
    </div>
  );
}

function Copies({ copies }: Pick<IndexStory, 'copies'>): ReactNode {
  const words = useWords(pictureWords);
  if (copies.length === 0) return <p className="hint">{words.noCopies}</p>;
  return copies.map(({ copy, kept }, index) => (
    <div key={index} className="search-copy">
      <span className="chip box tone-rejected ellipsis">{copy}</span>≈
      <span className="chip box tone-idle ellipsis">{kept}</span>
    </div>
  ));
}

function Detail({ story, stage, width }: { story: IndexStory; stage: Stage; width: number }): ReactNode {
  const { sample } = story;
  if (stage === 'dedup') return <Copies copies={story.copies} />;
  if (stage === 'index') {
    return sample.terms.map((term) => (
      <div key={term.text} className="search-term-row">
        <span className="search-term box tone-done ellipsis">{term.text}</span>→
        <PostingList term={term} followed={new Set([sample.page])} width={width - TERM_WIDTH} />
      </div>
    ));
  }
  return (
    <>
      <h2>{sample.title}</h2>
      {stage === 'extract' ? (
        <p className="search-sample box tone-current">{sample.text}…</p>
      ) : (
        <div className="chips">
          {sample.words.map((word, index) => (
            <span key={index} className="chip box tone-done">
              {word}
            </span>
          ))}
        </div>
      )}
    </>
  );
}

/** The crawl's pages, beside what this stage does to one of them. */
export function IndexingView({
  scene: { story },
  state: { stage },
  width,
  height,
}: PictureProps<SearchFrame>): ReactNode {
  const words = useWords(pictureWords);
  const left = Math.floor(width * TILES_SHARE);
  const title =
    {
      extract: words.sampleBody,
      dedup: words.copies(story.duplicates - story.copies.length),
      segment: words.sampleWords,
    }[stage as string] ?? words.sampleLists(story.sample.page);
  return (
    <Panes>
      <Pane title={words.tiles(story.crawled, story.tiles.length)} size={left}>
        <Tiles story={story} stage={stage} width={left} height={height - PANE_TITLE_HEIGHT} />
      </Pane>
      <Pane title={title}>
        <Scroll label={title} className="search-detail">
          <Detail story={story} stage={stage} width={width - left - PANE_GAP} />
        </Scroll>
      </Pane>
    </Panes>
  );
}
