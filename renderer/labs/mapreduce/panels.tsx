import type { ReactNode } from 'react';
import { toCsv } from '../../../shared/csv.ts';
import type { MapReduceResult } from '../../../shared/labs/mapreduce/steps.ts';
import { Button } from '../../controls/button.tsx';
import { DataTable } from '../../figures/data-table.tsx';
import { useWords } from '../../locales/language.ts';
import { saveAs } from '../../shell/save-as.ts';
import type { Figure } from '../lab.ts';
import { pictureWords } from './picture-words.ts';
import type { ClusterFrame } from './state.ts';

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function WorkersPanel({ state: { mappers, reducers } }: ClusterFrame): ReactNode {
  const words = useWords(pictureWords);
  const rows = [
    ...mappers.map(({ status, read, sizes }, index) => ({
      name: `Mapper ${index}`,
      status,
      received: read,
      sent: sum(sizes),
    })),
    ...reducers.map(({ status, keys }, index) => ({
      name: `Reducer ${index}`,
      status,
      received: status === 'waiting' ? 0 : sum(mappers.map(({ sizes }) => sizes[index])),
      sent: status === 'done' ? keys : 0,
    })),
  ];
  return (
    <DataTable
      label={words.cluster}
      rows={rows}
      tone={({ status }) => (status === 'failed' ? 'rejected' : undefined)}
      columns={[
        { title: words.worker, cell: (row) => row.name },
        { title: words.status, cell: (row) => words.statuses[row.status], width: 64 },
        { title: words.received, cell: (row) => row.received, numeric: true, width: 54 },
        { title: words.sent, cell: (row) => row.sent, numeric: true, width: 54 },
      ]}
    />
  );
}

export function OutputPanel({ result: { output } }: { result: MapReduceResult }): ReactNode {
  const words = useWords(pictureWords);
  const csv = (): string => toCsv([[words.key, words.value], ...output.map(({ key, value }) => [key, value])]);
  return (
    <>
      <DataTable
        label={words.output}
        rows={output}
        columns={[
          { title: words.key, cell: (pair) => pair.key, width: 110 },
          { title: words.value, cell: (pair) => pair.value },
        ]}
      />
      <Button onClick={() => void saveAs('mapreduce.csv', csv())}>{words.save}</Button>
    </>
  );
}

export function summariseJob({ emitted, shuffled, heaviest, retries, output }: MapReduceResult): Figure[] {
  return [
    { label: { zh: 'map 发出的键值对', en: 'Pairs emitted by map' }, value: String(emitted) },
    { label: { zh: '经网络传输的键值对', en: 'Pairs sent over the network' }, value: String(shuffled) },
    { label: { zh: '最忙的 Reducer 收到', en: 'Pairs at the busiest reducer' }, value: String(heaviest) },
    { label: { zh: '重新运行的任务', en: 'Tasks run again' }, value: String(retries) },
    { label: { zh: '输出的键', en: 'Keys in the output' }, value: String(output.length) },
  ];
}
