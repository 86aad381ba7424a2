import { signal } from '@preact/signals';
import { Cancelled, Refusal } from '../engine/client';
import type { Sentence } from '../engine/protocol';
import { sentence } from '../messages';

/** Messages that concern the whole page. Each is shown until it is dismissed. */
export const notices = signal<Sentence[]>([]);

export function notify(words: Sentence): void {
  if (!notices.value.some((notice) => notice.en === words.en)) notices.value = [...notices.value, words];
}

/** Why the player's last action failed. It is cleared when the view changes, or when another action is tried. */
export const actionError = signal<Sentence | null>(null);

/** The latest message for screen readers. It is not drawn. */
export const announcement = signal('');

export function announce(text: string): void {
  // A live region is read out only when its text changes, so a repeated message gets an extra space.
  announcement.value = announcement.value === text ? `${text}\u00a0` : text;
}

/**
 * Turns a refusal or a cancellation into a sentence for the player. Any other error is a bug in the page, and is thrown
 * again.
 */
export function causeOf(error: unknown): Sentence {
  if (error instanceof Refusal) return error.words;
  if (error instanceof Cancelled) return sentence('web.cancelled');
  throw error;
}
