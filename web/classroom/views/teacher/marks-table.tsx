import type { JSX } from 'preact';
import { say, t } from '../../../src/messages';
import { Icon } from '../../../src/parts/icons';
import type { MarkedPupil, Marks, Points } from '../../engine/protocol';
import { Verdict } from '../../parts/findings';
import { review } from '../../state/review';

/** With more functions than this, the table of marks has no room for words. */
const mostRoomyColumns = 4;

function ByHand(): JSX.Element {
  return (
    <span class="changed" role="img" aria-label={t('classroom.by_teacher')} title={t('classroom.by_teacher')}>
      <Icon name="pencil" />
    </span>
  );
}

function Figure({ final }: Points): JSX.Element {
  if (final) return <>{say(final)}</>;
  return (
    <span role="img" aria-label={t('classroom.no_mark')} title={t('classroom.no_mark')}>
      –
    </span>
  );
}

/** A pupil's final mark and, if the teacher had a hand in it, the automatic one. */
export function FinalMark({ pupil, marks }: { pupil: MarkedPupil; marks: Marks }): JSX.Element {
  const { mark, functions, is_absent } = pupil;
  if (is_absent) return <span class="tag">{t('classroom.absent_tag')}</span>;
  const isChanged = mark.by_hand !== null || functions.some(({ points }) => points.by_hand);
  const scale = marks.criteria.length > 0 ? `\u00a0/\u00a0${say(marks.automatic_out_of)}` : '';
  return (
    <>
      {isChanged && <ByHand />}
      <b>
        <Figure {...mark} />
      </b>
      {isChanged && mark.automatic && <small>{t('classroom.was', { mark: say(mark.automatic) + scale })}</small>}
    </>
  );
}

function Row({ pupil, marks }: { pupil: MarkedPupil; marks: Marks }): JSX.Element {
  return (
    <tr>
      <th scope="row">
        <button class="quiet" id={`pupil-${pupil.id}`} onClick={() => review(pupil.id)}>
          {pupil.name}
        </button>{' '}
        {pupil.needs_check && <span class="tag doubt">{t('class.column.check')}</span>}
        {pupil.comment && (
          <span class="commented" role="img" aria-label={t('classroom.has_comment')} title={pupil.comment}>
            <Icon name="assistant" />
          </span>
        )}
      </th>
      <td class="mark">
        <FinalMark pupil={pupil} marks={marks} />
      </td>
      {pupil.functions.map((of) => (
        <td class="function" title={say(of.fault) || say(of.verdict_words)}>
          {of.points.by_hand ? (
            <>
              <ByHand />
              {say(of.points.by_hand)}
            </>
          ) : (
            pupil.has_work && <Verdict of={of} percent={of.percent} />
          )}
        </td>
      ))}
      {pupil.criteria.map((points) => (
        <td class="function">
          <Figure {...points} />
        </td>
      ))}
    </tr>
  );
}

export function MarksTable({ marks }: { marks: Marks }): JSX.Element {
  const columns = [...marks.functions.map(({ label }) => say(label)), ...marks.criteria.map(({ name }) => name)];
  return (
    <table class={`class-table ${columns.length > mostRoomyColumns ? 'crowded' : ''}`}>
      <thead>
        <tr>
          <th scope="col">{t('class.column.pupil')}</th>
          <th scope="col" class="mark">
            {t('classroom.mark_out_of', { out_of: marks.out_of })}
          </th>
          {columns.map((name) => (
            <th scope="col" class="function">
              <code>{name.replaceAll('_', '_\u200b')}</code>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {marks.pupils.map((pupil) => (
          <Row key={pupil.id} pupil={pupil} marks={marks} />
        ))}
      </tbody>
    </table>
  );
}
