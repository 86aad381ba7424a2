import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Sentence } from '../engine/protocol';
import { say } from '../messages';
import { doubleTap } from '../parts/double-tap';
import { focusMainButton } from './keyboard';

interface DockProps {
  /** Messages for the player. A screen reader reads them out as they change. */
  notes?: ComponentChildren;
  problem?: Sentence | null;
  /** The board is not the main subject of its view, so the page does not scroll to it on opening. */
  secondary?: boolean;
  children?: ComponentChildren;
}

function bringIntoSight(line: Element, dock: Element): void {
  if (line.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  const [row, foot] = [line.getBoundingClientRect(), dock.getBoundingClientRect()];
  const hidden = row.bottom - (foot.left < row.right ? Math.min(foot.top, innerHeight) : innerHeight);
  if (hidden > 0) scrollBy({ top: hidden + 8 });
}

/**
 * The panel under the board's rows, which holds the messages and the controls. It stays on screen, and scrolls the page
 * so that it does not cover the current row.
 */
export function Dock({ notes, problem, secondary = false, children }: DockProps): JSX.Element {
  const dock = useRef<HTMLDivElement>(null);
  const lastLayout = useRef<string | null>(null);
  useEffect(() => {
    const line =
      document.querySelector<HTMLElement>('.line.active') ??
      [...document.querySelectorAll<HTMLElement>('.line:not(.empty)')].at(-1);
    const layout = [line?.offsetTop, dock.current?.offsetHeight].join();
    const hasMoved = lastLayout.current === null ? !secondary : lastLayout.current !== layout;
    lastLayout.current = layout;
    if (hasMoved && dock.current && line) bringIntoSight(line, dock.current);
  });
  return (
    <div class="dock" ref={dock}>
      <div class="notes" aria-live="polite">
        {notes}
        {problem && <p class="note problem">{say(problem)}</p>}
      </div>
      {children}
    </div>
  );
}

interface MainButtonProps {
  /** When false, the button is dimmed. It can still be pressed, so that the page can say what is missing. */
  ready?: boolean;
  /**
   * Ignore a press just after the button appears, which would be the second half of a double click on the button that
   * it replaced.
   */
  ignoresEarlyPress?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/**
 * Calls `recover` on mounting if nothing has the focus, as happens when the controls of one step replace those of
 * another.
 */
export function useLostFocus(recover: () => void): void {
  useLayoutEffect(() => {
    if (document.activeElement === document.body && navigator.userActivation.hasBeenActive) recover();
  }, []);
}

export function MainButton({
  ready = true,
  ignoresEarlyPress = false,
  onClick,
  children,
}: MainButtonProps): JSX.Element {
  const isNew = useSignal(true);
  useEffect(() => void setTimeout(() => (isNew.value = false), doubleTap.ms), []);
  useLostFocus(focusMainButton);
  const isIgnoring = ignoresEarlyPress && isNew.value;
  return (
    <button
      class={`primary ${ready ? '' : 'waiting'}`}
      aria-disabled={isIgnoring}
      onClick={isIgnoring ? undefined : onClick}
    >
      {children}
    </button>
  );
}
