import { useLayoutEffect } from 'preact/hooks';

/**
 * Runs the action that is named after a key, such as `n` or `ctrl+enter`. Only chords work while the teacher is
 * typing in a field, and nothing works behind a dialog.
 */
export function useShortcuts(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const follow = (event: KeyboardEvent): void => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (altKey || document.querySelector('dialog[open]')) return;
      const isChord = ctrlKey || metaKey;
      const isTyping = target instanceof Element && target.matches('input:not([type=checkbox]), textarea, select');
      const action = actions[(isChord ? 'ctrl+' : '') + key.toLowerCase()];
      if (!action || (isTyping && !isChord)) return;
      event.preventDefault();
      if (!event.repeat) action(); // a key that is held down must not tick off every doubt
    };
    addEventListener('keydown', follow);
    return () => removeEventListener('keydown', follow);
  });
}
