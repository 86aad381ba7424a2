// What the teacher has typed and the engine has not accepted yet. It is kept here and not in the fields, so that it
// outlives them: a refusal may come when another pupil is on the screen.

import { signal } from '@preact/signals';
import type { Sentence } from '../../src/engine/protocol';
import { causeOf } from '../../src/state/notices';
import type { Entry, MarkedPupil } from '../engine/protocol';
import { change, inTurn } from './class';

export interface Field {
  /** It is unique in the class, and is also the id of the field's element. */
  id: string;
  /** Null for a field of the scale. */
  pupil: Pick<MarkedPupil, 'id' | 'name'> | null;
  send: (text: string) => Promise<void>;
}

export interface Draft {
  field: Field;
  text: string;
  isSent?: boolean;
  refusal?: Sentence;
}

export const drafts = signal<Draft[]>([]);

export const draftOf = ({ id }: Field): Draft | undefined => drafts.value.find(({ field }) => field.id === id);

export function discard(id: string): void {
  drafts.value = drafts.value.filter(({ field }) => field.id !== id);
}

function put(draft: Draft): void {
  drafts.value = [...drafts.value.filter(({ field }) => field.id !== draft.field.id), draft];
}

export const type = (field: Field, text: string): void => put({ field, text });

/** Sends what was typed in a field, unless it has been sent already. */
export function commit(field: Field): void {
  const draft = draftOf(field);
  if (!draft || draft.isSent) return;
  const sent = { ...draft, isSent: true };
  put(sent);
  // A reply counts only if nothing has been typed since.
  field.send(sent.text).then(
    () => draftOf(field) === sent && discard(field.id),
    (error: unknown) => draftOf(field) === sent && put({ ...sent, refusal: causeOf(error) }),
  );
}

export function enter(field: Field, text: string): void {
  type(field, text);
  commit(field);
}

/** Sends everything that was typed, and waits until each entry is accepted or refused. */
export async function settle(): Promise<void> {
  for (const { field } of drafts.value) commit(field);
  await inTurn(() => new Promise((resolve) => setTimeout(resolve)));
}

export const pupilField = (pupil: MarkedPupil, name: string, entry: (text: string) => Entry): Field => ({
  id: `pupil-${pupil.id}-${name}`,
  pupil,
  send: (text) => change('enter', () => ({ pupil: pupil.id, ...entry(text) })),
});
