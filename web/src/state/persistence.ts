import { listOf, oneOf } from './storage';
import { Stored } from './stored';

const askedIn = new Stored('settings-persistence', listOf(oneOf('tab', 'app')), []);

/**
 * Asks the browser not to clear the site's storage. Firefox puts the question to the user, so call this when they have
 * just made something worth keeping. It asks once in a tab, and once in the installed site, which browsers favour.
 */
export function askToPersist(): void {
  if (!location.protocol.startsWith('http') || !('storage' in navigator && 'persist' in navigator.storage)) return;
  const place = matchMedia('(display-mode: standalone)').matches ? 'app' : 'tab';
  if (askedIn.read().includes(place)) return;
  askedIn.update((places) => [...places, place]);
  navigator.storage.persist().catch(() => undefined); // the page does the same, whatever the answer
}
