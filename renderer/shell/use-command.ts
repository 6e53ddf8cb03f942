import { useEffect, useEffectEvent } from 'react';
import type { Command } from '../../shared/bridge.ts';
import { onNotice } from './api.ts';

/** Answers a command of the native menu while the component is on the screen. */
export function useCommand(command: Command, run: () => void): void {
  const answer = useEffectEvent(run);
  useEffect(() => onNotice((notice) => notice.type === 'command' && notice.command === command && answer()), [command]);
}
