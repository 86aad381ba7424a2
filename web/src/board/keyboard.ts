import { useLayoutEffect } from 'preact/hooks';
import { isIdle } from '../engine/client';

/** A handler returns whether it used the key. */
type KeyHandler = (event: KeyboardEvent) => boolean;
const keyHandlers = new Set<KeyHandler>();

/**
 * Keys that were typed after Enter, while the engine was still working. They are replayed once it is done, since they
 * are meant for the next step.
 */
let typedAhead: KeyboardEvent[] | null = null;

/**
 * Offers a key to the handlers. If it is used, the focus moves to the board's main button, so that Enter plays the row
 * whatever was clicked before.
 */
function dispatchKey(event: KeyboardEvent): boolean {
  const isUsed =
    event.key === 'Enter' || [...keyHandlers].some((handle) => handle(event)) || (event.key === ' ' && isTyping);
  if (isUsed) focusMainButton();
  if (event.key === 'Enter' && !event.repeat) {
    mainButton()?.click();
    void replayTypedAhead();
  }
  return isUsed;
}

async function replayTypedAhead(): Promise<void> {
  const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, 10));
  if (typedAhead) return;
  typedAhead = [];
  for (;;) {
    do await pause();
    while (!isIdle());
    const event = typedAhead.shift();
    if (!event) break;
    dispatchKey(event);
  }
  typedAhead = null;
}

/** The board used the last key. A space then only separates two words, and must not press the main button. */
let isTyping = false;
/**
 * Tab has moved the focus. A space then presses the focused button; otherwise it may continue a line that was begun
 * earlier.
 */
let hasTabbed = false;

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  const isForBoard =
    event.key === 'Enter'
      ? !target.matches('a, summary, button:not(.primary)')
      : /^(\S|Backspace|Delete|Arrow.*)$/u.test(event.key) || (event.key === ' ' && !hasTabbed);
  if (event.key === 'Tab') [isTyping, hasTabbed] = [false, true];
  if (isShortcut || !isForBoard || target.closest('dialog, textarea, select, input:not([type=checkbox])')) return;
  if (!(typedAhead?.push(event) ?? dispatchKey(event))) return;
  event.preventDefault();
  [isTyping, hasTabbed] = [true, false];
}

/** Routes the keys of the whole page to the board. Only the game's page calls this, not the classroom. */
export function listenToKeys(): void {
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', (event) => {
    if (event.key === ' ' && isTyping && event.target === mainButton()) event.preventDefault();
  });
  addEventListener('pointerdown', () => (isTyping = hasTabbed = false));
}

/** Offers the keys pressed anywhere in the page to `handle`, for as long as the component is mounted. */
export function useKeys(handle: KeyHandler): void {
  useLayoutEffect(() => {
    keyHandlers.add(handle);
    return () => keyHandlers.delete(handle);
  });
}

const mainButton = (): HTMLElement | null => document.querySelector('.dock .primary');

export function focusMainButton(): void {
  mainButton()?.focus({ preventScroll: true });
}
