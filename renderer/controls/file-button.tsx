import { FolderOpen } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { decodeFile } from '../../shared/api/text.ts';
import { MEGABYTE, tooLarge } from '../../shared/limits.ts';
import { call } from '../shell/api.ts';
import { showFailure } from '../shell/toasts.tsx';
import { Button, type ButtonProps } from './button.tsx';

export const MAX_TEXT_FILE_BYTES = 20 * MEGABYTE;

export async function readFileBytes(file: File, maxBytes: number): Promise<Uint8Array> {
  if (file.size > maxBytes) throw tooLarge(file.name, maxBytes);
  return new Uint8Array(await file.arrayBuffer());
}

/** The text of a file that the student chose or dropped, whatever its charset. */
export async function readFileText(file: File, maxBytes = MAX_TEXT_FILE_BYTES): Promise<string> {
  return call(decodeFile, await readFileBytes(file, maxBytes));
}

interface FileButtonProps extends ButtonProps {
  /** Such as `.txt,.csv`. */
  accept: string;
  multiple?: boolean;
  /** What it throws is shown to the student. */
  onFiles: (files: File[]) => void | Promise<void>;
}

export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const take = async (chooser: HTMLInputElement): Promise<void> => {
    const files = [...(chooser.files ?? [])];
    // Cleared, so that choosing the same file again counts as a change.
    chooser.value = '';
    if (files.length > 0) await onFiles(files);
  };
  return (
    <>
      <Button icon={FolderOpen} {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        {...{ accept, multiple }}
        onChange={({ target }) => void take(target).catch(showFailure)}
      />
    </>
  );
}
