import type { ReactNode } from 'react';
import type { GraphInput } from '../../../../shared/labs/rank/graph.ts';
import { defineWords } from '../../../../shared/words.ts';
import { Checkbox } from '../../../controls/fields.tsx';
import { useWords } from '../../../locales/language.ts';
import type { PictureProps } from '../../lab.ts';
import { selectedPage } from '../links.ts';
import { moveIn } from '../score-graph.tsx';
import { RankFlow, type PageRankFrame } from './picture.tsx';

const WORDS = defineWords({
  zh: { hint: '点一个页面，把它加入或移出主题', page: '此页属于主题', site: '整个站点' },
  en: { hint: 'Click a page to change the topic', page: 'In the topic', site: 'Its whole site' },
});

type Props = PictureProps<PageRankFrame<GraphInput>>;

function TopicSwitches({ scene, input, selected, edit }: Props): ReactNode {
  const words = useWords(WORDS);
  const chosen = selectedPage(scene, selected);
  if (chosen === undefined) return <p className="hint">{words.hint}</p>;
  const { pages } = scene;
  const topic = new Set(scene.topic?.map((page) => pages[page].id));
  const site = pages.filter((page) => page.site === pages[chosen].site).map(({ id }) => id);
  const toggle = (label: string, ids: string[]): ReactNode => (
    <Checkbox
      label={label}
      value={ids.every((id) => topic.has(id))}
      onChange={(on) =>
        edit?.({ ...input, topic: [...(on ? topic.union(new Set(ids)) : topic.difference(new Set(ids)))] })
      }
    />
  );
  return (
    <div className="row">
      {toggle(words.page, [pages[chosen].id])}
      {site.length > 1 && site.length < pages.length && toggle(words.site, site)}
    </div>
  );
}

export function TopicPicture(props: Props): ReactNode {
  const { width, height, paper, input, edit } = props;
  return (
    <RankFlow
      frame={props}
      {...{ width, height, paper }}
      onMove={moveIn(input, edit)}
      tools={edit && <TopicSwitches {...props} />}
    />
  );
}
