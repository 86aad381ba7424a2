import { listOf, oneOf } from './storage';
import { Stored } from './stored';

const askedIn = new Stored('settings-persistence', listOf(oneOf('tab', 'app')), []);

/**
 * Asks the browser not to clear the site's storage. Firefox puts the question to the user, so call this just after they
 * have made something worth keeping. The request is made once from a browser tab, and once more from the installed
 * site, to which browsers are more likely to grant it.
 */
export function askToPersist(): void {
  if (!location.protocol.startsWith('http') || !('storage' in navigator && 'persist' in navigator.storage)) return;
  const place = matchMedia('(display-mode: standalone)').matches ? 'app' : 'tab';
  if (askedIn.read().includes(place)) return;
  askedIn.update((places) => [...places, place]);
  // The page works in the same way whether or not this is granted.
  navigator.storage.persist().catch(() => undefined);
}
