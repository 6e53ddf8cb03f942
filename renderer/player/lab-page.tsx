import { use, type ReactNode } from 'react';
import type { LabId } from '../../shared/routes.ts';
import { loadLab } from '../labs/registry.ts';
import { Player } from './player.tsx';
import { sessionOf } from './session.ts';

export default function LabPage({ id }: { id: LabId }): ReactNode {
  const lab = use(loadLab(id));
  return lab.Page ? <lab.Page /> : <Player session={sessionOf(lab)} />;
}
