import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { chosenByDrop, chosenIn, type ChosenFile } from '../state/files';
import { notifyOnFailure } from './progress';

type Take = (files: ChosenFile[]) => Promise<void>;

/**
 * Passes the files that are dropped anywhere in the window to `take`. Returns whether files are being dragged over it.
 */
export function useDrop(take?: Take): Signal<boolean> {
  const isOver = useSignal(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault(); // otherwise the browser would leave the page to show the file
      isOver.value = event.type === 'dragover';
      if (event.type === 'drop' && take) notifyOnFailure(chosenByDrop(event.dataTransfer).then(take));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, [take]);
  return isOver;
}

interface FileButtonProps {
  label: string;
  take: Take;
  look?: string;
  choosesFolder?: boolean;
}

export function FileButton({ label, take, look, choosesFolder }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class={look} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...(choosesFolder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = chosenIn(currentTarget.files);
          currentTarget.value = ''; // so that the same file can be chosen again, once mended
          if (files.length > 0) notifyOnFailure(take(files));
        }}
      />
    </>
  );
}
