// What the teacher enters for one pupil.

import type { ComponentChildren, JSX } from 'preact';
import { say, t } from '../../../src/messages';
import { announce } from '../../../src/state/notices';
import type { Doubt, MarkedPupil, Marks, Points } from '../../engine/protocol';
import { EntryBox, EntryField, isTicked, tick } from '../../parts/entry-field';
import { pupilField, type Field } from '../../state/entries';
import { reviewed } from '../../state/review';

const doubtField = (pupil: MarkedPupil, { id }: Doubt): Field =>
  pupilField(pupil, `doubt-${id}`, (text) => ({ doubt: id, ticked: text !== '' }));

export function tickNextDoubt(): void {
  const pupil = reviewed();
  const doubt = pupil?.doubts.find((it) => it.state === 'open' && !isTicked(doubtField(pupil, it), false));
  if (!pupil || !doubt) return;
  tick(doubtField(pupil, doubt), true);
  announce(t('classroom.doubt.ticked', { doubt: doubt.words }));
}

/** `points` is the first criterion or, if there is none, the first function. */
export function focusField(name: 'mark' | 'points' | 'comment'): void {
  const selector = name === 'points' ? '.entry input:not([id$=-mark])' : `[id$=-${name}]`;
  const field = document.querySelector<HTMLElement>(`.review ${selector}`);
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

export function Doubts({ pupil }: { pupil: MarkedPupil }): JSX.Element | null {
  // A criterion's doubt is shown in its field. Here it would vanish as the field is left, and move what is clicked.
  const doubts = pupil.doubts.filter(({ state }) => state !== 'owed');
  if (doubts.length === 0) return null;
  return (
    <section class="card doubts">
      <h2>{t('class.to_check')}</h2>
      {doubts.map((doubt) => (
        <div key={doubt.id} class={`doubt ${doubt.state}`}>
          {doubt.state === 'open' || doubt.state === 'ticked' ? (
            <EntryBox field={doubtField(pupil, doubt)} label={say(doubt.words)} value={doubt.state === 'ticked'} />
          ) : (
            <p>
              {say(doubt.words)} <span class="tag">{t('classroom.doubt.settled')}</span>
            </p>
          )}
        </div>
      ))}
    </section>
  );
}

/** A field for points that are given by hand. While it is empty, it shows in grey those that count. */
function PointsField(props: { field: Field; points: Points; children: ComponentChildren }): JSX.Element {
  const { by_hand, final } = props.points;
  return (
    <EntryField
      field={props.field}
      kind="number"
      value={by_hand ? say(by_hand) : ''}
      placeholder={final && !by_hand ? say(final) : ''}
    >
      {props.children}
    </EntryField>
  );
}

function Automatic({ points, out_of = points.out_of }: { points: Points; out_of?: Points['out_of'] }): JSX.Element {
  const mark = points.automatic;
  return <small>{mark ? t('classroom.automatic', { mark, out_of }) : t('classroom.no_automatic')}</small>;
}

interface EntriesProps {
  marks: Marks;
  pupil: MarkedPupil;
}

export function FunctionPoints({ marks, pupil, place }: EntriesProps & { place: number }): JSX.Element | null {
  const [marked, points] = [marks.functions[place], pupil.functions[place]?.points];
  if (!marked || !points) return null;
  const field = pupilField(pupil, `function-${marked.name}`, (text) => ({ function: marked.name, points: text }));
  return (
    <PointsField field={field} points={points}>
      <span class="unseen">{say(marked.label)} </span>
      {t('classroom.points_out_of', { out_of: points.out_of })} <Automatic points={points} />
    </PointsField>
  );
}

export function PupilEntries({ marks, pupil }: EntriesProps): JSX.Element {
  const isOwed = pupil.doubts.some(({ state }) => state === 'owed');
  return (
    <section class="card">
      <h2 class="unseen">{t('classroom.entries')}</h2>
      {marks.criteria.map(({ id, name }, place) => {
        const points = pupil.criteria[place];
        const field = pupilField(pupil, `criterion-${id}`, (text) => ({ criterion: id, points: text }));
        return (
          points && (
            <PointsField key={id} field={field} points={points}>
              {t('classroom.criterion.out_of', { name, out_of: points.out_of })}{' '}
              <span class="tag doubt" style={{ visibility: isOwed && !points.by_hand ? 'visible' : 'hidden' }}>
                {t('classroom.doubt.owed')}
              </span>
            </PointsField>
          )
        );
      })}
      <PointsField field={pupilField(pupil, 'mark', (mark) => ({ mark }))} points={pupil.mark}>
        <b>{t('classroom.final_mark', { out_of: marks.out_of })}</b>{' '}
        <Automatic points={pupil.mark} out_of={marks.automatic_out_of} />
      </PointsField>
      <EntryField field={pupilField(pupil, 'comment', (comment) => ({ comment }))} kind="comment" value={pupil.comment}>
        {t('classroom.comment')}
      </EntryField>
      <EntryBox
        field={pupilField(pupil, 'absent', (text) => ({ absent: text !== '' }))}
        label={t('classroom.absent')}
        value={pupil.is_absent}
      />
    </section>
  );
}
