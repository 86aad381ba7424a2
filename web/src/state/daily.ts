// The daily game is the classic one whose seed is the UTC date, so that everyone has the same.

import { signal } from '@preact/signals';
import type { AskedIdentity } from '../engine/protocol';

const minuteMs = 60_000;
const dayMs = 24 * 60 * minuteMs;
const tickMs = 10_000;

/** The current time. Every countdown reads this one clock, so that they all agree. */
export const clock = signal(new Date());

export function startClock(): void {
  setInterval(() => (clock.value = new Date()), tickMs);
}

/** A day's seed is its UTC date in digits, such as 20261225. */
const seedOf = (day: Date): string => day.toISOString().slice(0, 10).replaceAll('-', '');
const seedIn = (id: string | null): string => /^classic-[a-z]{2}(20\d{6})$/.exec(id ?? '')?.[1] ?? '';

export const todaysGame = (): AskedIdentity => ({ rules: { preset: 'classic' }, seed: seedOf(new Date()) });

export const isTodaysGame = (id: string | null): boolean => seedIn(id) === seedOf(new Date());

/** The day on which the game with this ID was the daily game, or null if it has not been. */
export function dayOf(id: string | null): Date | null {
  const seed = seedIn(id);
  const day = new Date(seed.replace(/(....)(..)(..)/, '$1-$2-$3'));
  return day <= new Date() && seedOf(day) === seed ? day : null;
}

export function timeToNextDay(now: Date): { hours: number; minutes: number } {
  const minutes = Math.ceil((dayMs - (now.getTime() % dayMs)) / minuteMs);
  return { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
}
