import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Progress } from '../../shared/api/call.ts';
import { Dialog } from '../controls/dialog.tsx';

interface Task {
  title: string;
  progress?: Progress;
  controller: AbortController;
}

const useTask = create<{ task?: Task }>(() => ({}));

/** Shows a long job's progress in a dialog. Closing the dialog cancels the job. */
export async function withProgress<Result>(
  title: string,
  work: (report: (progress: Progress) => void, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const isShown = (): boolean => useTask.getState().task?.controller === controller;
  useTask.getState().task?.controller.abort();
  useTask.setState({ task: { title, controller } });
  try {
    const result = await work(
      (progress) => isShown() && useTask.setState({ task: { title, progress, controller } }),
      controller.signal,
    );
    controller.signal.throwIfAborted();
    return result;
  } finally {
    if (isShown()) useTask.setState({ task: undefined });
  }
}

export function TaskDialog(): ReactNode {
  const { task } = useTask();
  if (!task) return null;
  const { title, progress, controller } = task;
  const cancel = (): void => {
    controller.abort();
    useTask.setState({ task: undefined });
  };
  return (
    <Dialog title={title} onClose={cancel}>
      <progress
        className="task-progress"
        aria-label={title}
        aria-busy
        value={progress?.total ? progress.done : undefined}
        max={progress?.total}
      />
      {progress?.total && <span className="hint">{`${progress.done} / ${progress.total}`}</span>}
    </Dialog>
  );
}
