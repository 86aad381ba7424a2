// Which pupil is being reviewed. The address names them, as in #teacher/12, so that Back returns to the class.

import { signal } from '@preact/signals';
import { t } from '../../src/messages';
import { announce } from '../../src/state/notices';
import type { MarkedPupil } from '../engine/protocol';
import { held } from './class';

const reviewedId = signal<number | null>(null);

/** Where the focus goes when the class is shown again: to the row of the pupil who was left, or to its summary. */
let wayBack: string | null = null;

const pupils = (): MarkedPupil[] => held.value?.marks?.pupils ?? [];

export const reviewed = (): MarkedPupil | undefined => pupils().find(({ id }) => id === reviewedId.value);

export const pupilsToCheck = (): MarkedPupil[] => pupils().filter(({ needs_check }) => needs_check);

export function followAddress(): void {
  const read = (): void => {
    const id = /^#teacher\/(\d+)$/.exec(location.hash)?.[1];
    reviewedId.value = id === undefined ? null : Number(id);
  };
  read();
  addEventListener('hashchange', read);
}

/** Shows a pupil or, given null, the class. */
export function review(id: number | null): void {
  if (id === reviewedId.value) return;
  if (id === null) location.assign('#teacher');
  else if (reviewedId.value === null) location.assign(`#teacher/${id}`);
  else location.replace(`#teacher/${id}`);
  reviewedId.value = id;
  if (id !== null) wayBack = `pupil-${id}`;
}

export function focusWayBack(): void {
  if (wayBack) document.getElementById(wayBack)?.focus();
  wayBack = null;
}

/** The other pupils, from the one after this one round to the one before. */
function others(): MarkedPupil[] {
  const place = pupils().findIndex(({ id }) => id === reviewedId.value);
  return [...pupils().slice(place + 1), ...pupils().slice(0, Math.max(place, 0))];
}

export function reviewNeighbour(side: 'previous' | 'next'): void {
  const neighbour = others().at(side === 'next' ? 0 : -1);
  if (neighbour) review(neighbour.id);
}

export const nextToCheck = (): MarkedPupil | undefined => others().find(({ needs_check }) => needs_check);

/** After the last pupil to check comes the class. */
export function reviewNextToCheck(): void {
  const next = nextToCheck();
  review(next?.id ?? null);
  if (next) return;
  wayBack = 'class-summary';
  announce(t('classroom.no_other_to_check'));
}
