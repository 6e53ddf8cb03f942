import { Columns2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { urlLabel } from '../../../../shared/labs/crawl/url-label.ts';
import type { ClustersResult } from '../../../../shared/labs/dedup/clusters.ts';
import { Button } from '../../../controls/button.tsx';
import { DataTable } from '../../../figures/data-table.tsx';
import { Facts, Section } from '../../../figures/facts.tsx';
import { useWords } from '../../../locales/language.ts';
import { openInLab } from '../../../player/open-in.tsx';
import { showFailure } from '../../../shell/toasts.tsx';
import type { Frame } from './state.ts';
import { clusterWords } from './words.ts';

export function ClusterState({ input, scene: { pages, truth }, state, selected }: Frame): ReactNode {
  const words = useWords(clusterWords);
  const page = pages.findIndex(({ url }) => url === selected);
  const groups = [...state.clusters.map((members) => members.map((member) => member.page)), ...(truth?.groups ?? [])];
  const other = groups.find((group) => group.includes(page))?.find((member) => member !== page);
  const compare = async (pair: number[]): Promise<void> => {
    for (const { url, title } of pair.map((at) => pages[at])) {
      await openInLab('dedup', { kind: 'page', title, page: { kind: 'web', url, snapshot: input.crawl } });
    }
  };
  return (
    <>
      <Facts
        facts={[
          [words.filed, `${state.filed} / ${pages.length}`],
          [words.spare, state.clusters.flat().length - state.clusters.length],
        ]}
      />
      {page < 0 ? (
        <p className="hint">{words.pickHint}</p>
      ) : (
        <Section title={pages[page].title}>
          {other === undefined ? (
            <p className="hint">{words.unique}</p>
          ) : (
            <Button icon={Columns2} onClick={() => void compare([other, page]).catch(showFailure)}>
              {words.compare}
            </Button>
          )}
        </Section>
      )}
    </>
  );
}

export function ClusterList({ scene, result }: Frame & { result: ClustersResult }): ReactNode {
  const words = useWords(clusterWords);
  return (
    <DataTable
      label={words.clusters(result.clusters.length)}
      rows={result.clusters.flatMap((members, index) => members.map((page) => ({ cluster: index + 1, page })))}
      columns={[
        { title: '#', cell: ({ cluster }) => cluster, width: 44, numeric: true },
        { title: 'URL', cell: ({ page }) => urlLabel(scene.pages[page].url) },
      ]}
    />
  );
}
