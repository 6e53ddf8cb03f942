import type { CSSProperties, ReactNode } from 'react';
import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import type { Accuracy } from '../../../../shared/labs/dedup/clusters.ts';
import { THRESHOLDS } from '../../../../shared/labs/dedup/settings.ts';
import { LineChart, type Point } from '../../../figures/line-chart.tsx';
import { Pane, PANE_GAP, PANE_TITLE_HEIGHT, Panes, Scroll } from '../../../figures/panes.tsx';
import { Pickable } from '../../../figures/pickable.tsx';
import type { Tone } from '../../../figures/tone.ts';
import { useLanguage, useWords } from '../../../locales/language.ts';
import type { PictureProps } from '../../lab.ts';
import type { Frame, Member } from './state.ts';
import { clusterWords, formatShare } from './words.ts';

const LEFT_SHARE = 0.38;
const CHART_SHARE = 0.44;
const DOT = { least: 9, most: 30, gap: 2, labelled: 15 };
const CARDS_SHOWN = 60;
const MEMBERS_SHOWN = 6;

/** Every page in the order of the crawl or, when they do not all fit, the stretch that holds the page in hand. */
function Dots({ scene, state, step, width, height }: Frame & { width: number; height: number }): ReactNode {
  const words = useWords(clusterWords);
  const capacity = (size: number): number =>
    Math.max(1, Math.floor(width / (size + DOT.gap)) * Math.floor((height - PANE_TITLE_HEIGHT) / (size + DOT.gap)));
  let size = DOT.most;
  while (size > DOT.least && capacity(size) < scene.pages.length) size--;
  const from = Math.floor(Math.max(0, state.filed - 1) / capacity(size)) * capacity(size);
  const shown = scene.pages.slice(from, from + capacity(size));
  const numbers = new Map(state.clusters.flatMap((members, index) => members.map(({ page }) => [page, index + 1])));
  const toneOf = (page: number): Tone => {
    if (page === step.change.page || page === step.change.nearest?.page) return 'current';
    return numbers.has(page) ? 'marked' : page < state.filed ? 'done' : 'idle';
  };
  return (
    <Pane title={words.pages(from + 1, from + shown.length, scene.pages.length)}>
      <div className="dedup-dots" style={{ '--dot': `${size}px` } as CSSProperties}>
        {shown.map(({ url, title }, offset) => (
          <span key={url} className={`box tone-${toneOf(from + offset)}`} title={title}>
            {size >= DOT.labelled && numbers.get(from + offset)}
          </span>
        ))}
      </div>
    </Pane>
  );
}

function AccuracyChart({
  scene: { truth, method },
  params,
  width,
  height,
}: Frame & { width: number; height: number }): ReactNode {
  const words = useWords(clusterWords);
  const { label, min, max } = THRESHOLDS[method];
  const series = (['precision', 'recall'] as const).map((name) => ({
    label: words[name],
    points: truth!.curve.map((point): Point => [point.threshold, point[name] ?? Number.NaN]),
  }));
  return (
    <LineChart
      width={width}
      height={height}
      x={{ label: label[useLanguage()], domain: [min, max] }}
      y={{ label: '', domain: [0, 1], format: formatShare }}
      series={series}
      cursor={params.threshold}
    />
  );
}

interface CardProps extends Frame {
  name: string;
  members: Member[];
  toneOf: (page: number) => Tone;
}

function Card({ name, members, toneOf, scene, step, selected }: CardProps): ReactNode {
  const words = useWords(clusterWords);
  const isFollowed = members.some(({ page }) => page === step.change.page || scene.pages[page].url === selected);
  const shown = members.length > MEMBERS_SHOWN ? [members[0], ...members.slice(2 - MEMBERS_SHOWN)] : members;
  return (
    <div className="dedup-card" data-follow={isFollowed || undefined}>
      <b>{name}</b>
      {shown.map(({ page, measure }) => {
        const { url, title } = scene.pages[page];
        return (
          <Pickable key={page} as="div" id={url} label={title} className={`dedup-member box tone-${toneOf(page)}`}>
            <p className="ellipsis" title={title}>
              {title}
            </p>
            <div>
              <span className="ellipsis">{urlLabel(url)}</span>
              <b>{measure !== undefined && words.measure[scene.method](Number(measure.toFixed(2)))}</b>
            </div>
          </Pickable>
        );
      })}
      {shown.length < members.length && <span>{words.more(members.length - shown.length)}</span>}
    </div>
  );
}

export function ClustersPicture(props: PictureProps<Frame>): ReactNode {
  const words = useWords(clusterWords);
  const { scene, state, step, index, result, selected, width, height } = props;
  const isFinished = step.say === 'done';
  const groups = scene.truth?.groups ?? [];
  const left = Math.round(width * LEFT_SHARE);
  const isRight = (page: number, members: Member[]): boolean =>
    members.some(
      (other) => other.page !== page && groups.some((group) => group.includes(page) && group.includes(other.page)),
    );
  const isFound = (group: number[]): boolean =>
    state.clusters.some((members) => group.every((page) => members.some((member) => member.page === page)));
  const missed = isFinished ? groups.filter((group) => !isFound(group)) : [];
  const followed = state.clusters.findIndex((members) =>
    members.some(({ page }) => page === step.change.page || scene.pages[page].url === selected),
  );
  const from = Math.floor(Math.max(0, followed) / CARDS_SHOWN) * CARDS_SHOWN;
  const chartHeight = Math.round(height * CHART_SHARE);
  const describe = ({ precision, recall }: Accuracy): string =>
    ` · ${words.precision} ${formatShare(precision)} · ${words.recall} ${formatShare(recall)}`;
  return (
    <Panes>
      <Pane size={left}>
        <Panes direction="column">
          <Dots {...props} width={left} height={scene.truth ? height - chartHeight - PANE_GAP : height} />
          {scene.truth && <AccuracyChart {...props} width={left} height={chartHeight} />}
        </Panes>
      </Pane>
      <Pane
        title={
          words.clusters(state.clusters.length) + (isFinished && result?.accuracy ? describe(result.accuracy) : '')
        }
      >
        <Scroll label={words.clusters(state.clusters.length)} follow={`${index} ${selected}`} className="dedup-cards">
          {state.clusters.slice(from, from + CARDS_SHOWN).map((members, offset) => (
            <Card
              key={members[0].page}
              {...props}
              name={String(from + offset + 1)}
              members={members}
              toneOf={(page) =>
                page === step.change.page ? 'current' : scene.truth && !isRight(page, members) ? 'rejected' : 'marked'
              }
            />
          ))}
          {missed.map((group) => (
            <Card
              key={group.join()}
              {...props}
              name="?"
              members={group.map((page) => ({ page }))}
              toneOf={() => 'waiting'}
            />
          ))}
          {state.clusters.length > CARDS_SHOWN && <p className="hint">{words.seeResult}</p>}
          {state.clusters.length + missed.length === 0 && <p className="hint">{words.none}</p>}
        </Scroll>
      </Pane>
    </Panes>
  );
}
