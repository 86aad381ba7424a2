// What stands between some dropped files and the marks: a question, or work that is under way or has stopped.

import type { JSX } from 'preact';
import { say, t } from '../../../src/messages';
import { python } from '../../engine/client';
import type { Opening } from '../../engine/protocol';
import { notifyOnFailure, ProgressCard } from '../../parts/progress';
import { held, isGrading, stopGrading, stoppedBy } from '../../state/class';
import { decide, openings, resumeMarking, undecided } from '../../state/teacher';
import { LeaveDialog } from './class-actions';

const giveUp = (): void => void (undecided.value = null);

function Questions({ questions }: Pick<Opening, 'questions'>): JSX.Element {
  return (
    <div class="questions" role="alert">
      {questions.map(({ folder, words }) => (
        <section class="card question" key={folder}>
          <p>{say(words)}</p>
          <div class="actions">
            {(['pupil', 'class'] as const).map((holds) => (
              <button onClick={() => void decide({ folder, holds })}>{t(`classroom.holds.${holds}`)}</button>
            ))}
            <button onClick={giveUp}>{t('web.cancel')}</button>
          </div>
        </section>
      ))}
    </div>
  );
}

export function Progress(): JSX.Element | null {
  const [open, questions] = [held.value, undecided.value?.questions];
  if (questions?.length) return <Questions questions={questions} />;
  if (questions) {
    const join = undecided.value?.may_join ? () => decide('join') : undefined;
    return <LeaveDialog title={t('classroom.replace')} leave={() => decide('replace')} join={join} onClose={giveUp} />;
  }
  if (open?.marks) return null;
  if (openings.value > 0) return <ProgressCard label={t('classroom.opening')} onCancel={stopGrading} />;
  if (!open) return null;
  const count = open.pupil_count;
  const done = count - open.ungraded.length;
  if (!isGrading.value) {
    return (
      <div class="note problem stopped" role="alert">
        <p>
          {stoppedBy.value && say(stoppedBy.value)} {t('classroom.marked_so_far', { done, count })}
        </p>
        <button onClick={() => notifyOnFailure(resumeMarking())}>{t('classroom.resume')}</button>
      </div>
    );
  }
  if (python.value === 'starting')
    return <ProgressCard label={t('classroom.python_starting')} onCancel={stopGrading} />;
  const label = t('classroom.marking', { number: done + 1, count, name: open.ungraded[0]?.name ?? '' });
  return <ProgressCard label={label} fraction={done / count} onCancel={stopGrading} />;
}
