// The fields whose content goes to the engine.

import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { say, t } from '../../src/messages';
import { Checkbox } from '../../src/parts/fields';
import { commit, discard, draftOf, drafts, enter, type, type Field } from '../state/entries';
import { review, reviewed } from '../state/review';

const pauseMs = 600;

interface EntryProps {
  field: Field;
  /** What the engine holds. */
  value: string;
  kind: 'number' | 'name' | 'comment';
  placeholder?: string;
  children: ComponentChildren;
}

/**
 * A number is sent by Enter or on leaving its field, and never while it is typed: the start of a wrong number, such
 * as the 2 of 25, is often a right one. A comment is also sent at each pause. Esc leaves the field, and gives up
 * a number that was refused.
 */
export function EntryField({ field, value, kind, placeholder, children }: EntryProps): JSX.Element {
  const draft = draftOf(field);
  // The engine may tidy a text, which must not happen under the teacher's fingers.
  const typed = useSignal<string | null>(null);
  useLayoutEffect(() => () => commit(field), []);
  useLayoutEffect(() => {
    const timer = kind === 'comment' ? setTimeout(commit, pauseMs, field) : undefined;
    return () => clearTimeout(timer);
  }, [typed.value]);
  const shared = {
    id: field.id,
    value: draft?.text ?? typed.value ?? value,
    placeholder,
    'aria-invalid': draft?.refusal !== undefined,
    'aria-describedby': `${field.id}-refusal`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      type(field, (typed.value = currentTarget.value));
    },
    onBlur: () => {
      typed.value = null;
      commit(field);
    },
    onKeyDown: (event: TargetedKeyboardEvent<HTMLElement>) => {
      const text = draftOf(field)?.text;
      if (event.isComposing) return;
      if (event.key === 'Escape') {
        if (kind !== 'comment' && draftOf(field)?.refusal) discard(field.id);
        event.currentTarget.blur();
      } else if (event.key === 'Enter' && kind !== 'comment' && text !== undefined) {
        typed.value = null;
        enter(field, text);
      }
    },
  };
  // The inputs are plain text, since one of type "number" may drop a decimal comma as it is typed.
  return (
    <div class={`entry ${kind}`}>
      <label for={field.id}>{children}</label>
      {kind === 'comment' ? (
        <textarea {...shared} rows={3} />
      ) : (
        <input {...shared} inputMode={kind === 'number' ? 'decimal' : 'text'} enterKeyHint="done" autocomplete="off" />
      )}
      <div id={`${field.id}-refusal`} role="alert">
        {draft?.refusal && <p class="note problem">{t('classroom.not_applied', { why: draft.refusal })}</p>}
      </div>
    </div>
  );
}

/** Whether a box is ticked, counting a tick that is still on its way to the engine. */
export function isTicked(field: Field, value: boolean): boolean {
  const draft = draftOf(field);
  return draft && !draft.refusal ? draft.text !== '' : value;
}

export const tick = (field: Field, isOn: boolean): void => enter(field, isOn ? '✓' : '');

export function EntryBox({ field, label, value }: { field: Field; label: string; value: boolean }): JSX.Element {
  const refusal = draftOf(field)?.refusal;
  return (
    <>
      <Checkbox label={label} checked={isTicked(field, value)} onChange={(isOn) => tick(field, isOn)} />
      {refusal && (
        <p class="note problem" role="alert">
          {t('classroom.not_applied', { why: refusal })}
        </p>
      )}
    </>
  );
}

/** The refused entries whose fields are not on the screen. */
export function RefusedEntries(): JSX.Element {
  const elsewhere = drafts.value.filter(({ field }) => field.pupil?.id !== reviewed()?.id);
  return (
    <div class="refused" role="alert">
      {elsewhere.map(
        ({ field: { id, pupil }, text, refusal }) =>
          refusal && (
            <div class="note problem stopped" key={id}>
              <p>
                {t('classroom.refused', { whose: pupil?.name ?? t('classroom.scale'), text })} {say(refusal)}
              </p>
              <div class="actions">
                <button onClick={() => review(pupil?.id ?? null)}>{t('classroom.correct')}</button>
                <button onClick={() => discard(id)}>{t('classroom.discard')}</button>
              </div>
            </div>
          ),
      )}
    </div>
  );
}
