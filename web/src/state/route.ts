import { signal } from '@preact/signals';
import { ask, cancelLongWork } from '../engine/client';
import type { AskedIdentity } from '../engine/protocol';
import { sentence } from '../messages';
import { game, goToGame } from './game';
import { causeOf, actionError } from './notices';
import { openPuzzle } from './puzzle';
import { withdrawUndo } from './undo';

// The fragment of the address, after the #, holds the name of a view or a game ID. A browser never sends it to a
// server.

const routes = ['play', 'review', 'assistant', 'assistant-review', 'puzzle', 'scoring', 'statistics'] as const;
export type Route = (typeof routes)[number];

export const route = signal<Route | null>(null);

/**
 * Shows a view, and replaces the current history entry with it. That removes a link's game ID from the address, or Back
 * would reopen that game.
 */
export function replaceRoute(name: Route): void {
  route.value = name;
  actionError.value = null;
  history.replaceState(history.state, '', `#${name}`);
}

/** Opens the game or the puzzle of an ID. Rejects if the engine refuses it. */
export async function openId(identity: AskedIdentity, openGame = goToGame): Promise<void> {
  cancelLongWork();
  const { game_id, level } = await ask('game-id', identity);
  await (level === null ? openGame(game_id) : openPuzzle({ game_id }));
  replaceRoute(level === null ? 'play' : 'puzzle');
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export async function followAddress(): Promise<void> {
  const ending = decoded(location.hash.slice(1)) || 'play';
  const name = routes.find((known) => known === ending);
  cancelLongWork(); // any work under way was for the view that is being left
  withdrawUndo();
  actionError.value = null;
  scrollTo({ top: 0 });
  try {
    if (name === undefined) await openId({ game_id: ending });
    else if (name === 'review' && !game.value?.view.reviewable) replaceRoute('play');
    else route.value = name;
  } catch (error) {
    replaceRoute('play');
    actionError.value = sentence('web.bad_link', { cause: causeOf(error) });
  }
}

/**
 * A link to a game or a puzzle. It is null if the page was opened from a file, whose address is of no use to anyone
 * else.
 */
export function linkTo(id: string): string | null {
  return location.protocol.startsWith('http') ? new URL(`#${id}`, location.href).href : null;
}
