import type { ReactNode } from 'react';
import { MAX_SPIDERS, MODES, type ParallelResult } from '../../../../shared/labs/crawl/parallel.ts';
import { DataTable, type Column } from '../../../figures/data-table.tsx';
import { LineChart } from '../../../figures/line-chart.tsx';
import { formatPercent } from '../../../locales/format.ts';
import { useLanguage, useWords } from '../../../locales/language.ts';
import { downloadsSoFar, sharesQueue, type ParallelFrame } from './state.ts';
import { parallelLabels } from './words.ts';

export function SpidersPanel(frame: ParallelFrame): ReactNode {
  const words = useWords(parallelLabels);
  const downloads = downloadsSoFar(frame);
  const hasKeys = frame.scene.partitions.some((keys) => keys.length > 0);
  const partition: Column<string[]> = { title: words.partition, cell: (keys) => keys.join(', ') || '–' };
  const waiting: Column<string[]> = {
    title: words.waiting,
    cell: (_, spider) => frame.state.queues[spider],
    width: 56,
    numeric: true,
  };
  return (
    <DataTable
      label={words.lanes}
      rows={frame.scene.partitions}
      tone={(_, spider) => (spider === frame.step.change.spider ? 'current' : undefined)}
      columns={[
        { title: words.spiderTitle, cell: (_, spider) => spider + 1, width: hasKeys ? 54 : undefined },
        ...(hasKeys ? [partition] : []),
        {
          title: words.fetched,
          cell: (_, spider) => downloads.filter((one) => one.spider === spider).length,
          width: 48,
          numeric: true,
        },
        ...(sharesQueue(frame) ? [] : [waiting]),
      ]}
    />
  );
}

export function ScalingPanel({ params, result }: ParallelFrame & { result: ParallelResult }): ReactNode {
  const language = useLanguage();
  const words = parallelLabels[language];
  return (
    <>
      {result.modes.length > 0 && (
        <div>
          <DataTable
            label={words.mode}
            rows={result.modes}
            columns={[
              { title: words.mode, cell: ({ mode }) => MODES[mode][language] },
              { title: words.coverage, cell: ({ coverage }) => formatPercent(coverage, 0), numeric: true },
              { title: words.overlap, cell: ({ overlap }) => formatPercent(overlap, 0), numeric: true },
              { title: words.messages, cell: ({ messages }) => messages, numeric: true },
            ]}
          />
        </div>
      )}
      <LineChart
        width={250}
        height={180}
        x={{ label: words.spiders, domain: [1, MAX_SPIDERS], whole: true }}
        y={{ label: words.speedUp, domain: [0, MAX_SPIDERS] }}
        cursor={params.spiders}
        series={[
          { label: words.actual, points: result.speedUps.map((speedUp, index) => [index + 1, speedUp]) },
          {
            label: words.ideal,
            points: [
              [1, 1],
              [MAX_SPIDERS, MAX_SPIDERS],
            ],
          },
        ]}
      />
    </>
  );
}
