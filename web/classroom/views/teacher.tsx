import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { say, t } from '../../src/messages';
import { ConfirmButton } from '../../src/parts/dialog';
import { Select } from '../../src/parts/fields';
import { announce } from '../../src/state/notices';
import { cancelGrading, python } from '../engine/client';
import type { Roster } from '../engine/protocol';
import { ChangesFields } from '../parts/changes-form';
import { FileButton, useDrop } from '../parts/file-input';
import { notifyOnFailure, ProgressCard } from '../parts/progress';
import { titleOf } from '../state/files';
import { exerciseNamed, loadedExercises } from '../state/exercises';
import * as teacher from '../state/teacher';
import { noChanges } from '../state/variant';
import { ClassMarks } from './class-marks';

function DropZone({ isOver }: { isOver: boolean }): JSX.Element {
  return (
    <div class={`drop-zone ${isOver ? 'dropping' : ''}`}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 3v11M8 10l4 4 4-4M4 14v6h16v-6" />
      </svg>
      <h2>{t('classroom.drop')}</h2>
      <p>{t('classroom.drop_kinds')}</p>
      <div class="actions">
        <FileButton label={t('classroom.choose_files')} look="primary" take={teacher.markFiles} />
        <FileButton label={t('classroom.choose_folder')} choosesFolder take={teacher.markFiles} />
      </div>
      <p class="aside">{t('classroom.private')}</p>
    </div>
  );
}

function Questions({ questions }: Pick<Roster, 'questions'>): JSX.Element {
  return (
    <div class="questions" role="alert">
      {questions.map(({ folder, words }) => (
        <section class="card question" key={folder}>
          <p>{say(words)}</p>
          <div class="actions">
            {(['pupil', 'class'] as const).map((holds) => (
              <button onClick={() => notifyOnFailure(teacher.answer({ folder, holds }))}>
                {t(`classroom.holds.${holds}`)}
              </button>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

/** The buttons that act on the whole class. Dropping files only adds to a class, so nothing else removes work. */
function ClassActions({ before }: Pick<teacher.Marking, 'before'>): JSX.Element {
  return (
    <div class="actions">
      <FileButton label={t('classroom.add_work')} take={teacher.markFiles} />
      {before && (
        <button onClick={() => notifyOnFailure(teacher.takeBack())}>
          {t('classroom.take_back', { files: before.added })}
        </button>
      )}
      <ConfirmButton
        label={t('classroom.other_class')}
        question={t('classroom.other_class_question')}
        run={teacher.closeClass}
      />
    </div>
  );
}

function Progress({ roster, graded: done, problem }: teacher.Marking): JSX.Element {
  if (roster?.questions.length) return <Questions questions={roster.questions} />;
  const count = roster?.pupils.length ?? 0;
  if (problem) {
    return (
      <div class="note problem stopped" role="alert">
        <p>
          {say(problem)} {done > 0 && t('classroom.marked_so_far', { done, count })}
        </p>
        {roster && <button onClick={() => notifyOnFailure(teacher.resumeMarking())}>{t('classroom.resume')}</button>}
      </div>
    );
  }
  if (!roster) return <ProgressCard label={t('classroom.opening')} onCancel={cancelGrading} />;
  if (python.value === 'starting') {
    return <ProgressCard label={t('classroom.python_starting')} onCancel={cancelGrading} />;
  }
  const number = Math.min(done + 1, count);
  const label = t('classroom.marking', { number, count, name: roster.pupils[number - 1]?.name ?? '' });
  return <ProgressCard label={label} fraction={count === 0 ? undefined : done / count} onCancel={cancelGrading} />;
}

function ExerciseForm(): JSX.Element {
  const isChanged = Object.keys(teacher.askedVariant()).length > 0;
  return (
    <details class="card">
      <summary>
        {t('classroom.teacher.changes')} {isChanged && <span class="tag">{t('classroom.changed')}</span>}
      </summary>
      <div class="fields">
        <Select
          label={t('classroom.exercise')}
          value={teacher.classExercise.value}
          choices={['', ...loadedExercises().exercises.map(({ name }) => name)]}
          describe={(name) => {
            const title = exerciseNamed(name)?.title;
            return title ? say(title) : t('classroom.any_exercise');
          }}
          onChange={(name) => {
            teacher.classExercise.value = name;
            teacher.classChanges.value = { ...teacher.classChanges.value, names: noChanges.names };
          }}
        />
        <ChangesFields
          exercise={exerciseNamed(teacher.classExercise.value)}
          changes={teacher.classChanges.value}
          onChange={(changes) => (teacher.classChanges.value = changes)}
        />
      </div>
      {!teacher.classExercise.value && <p class="aside">{t('classroom.to_rename')}</p>}
      {teacher.marking.value && teacher.hasNewVariant() && (
        <div class="actions">
          <button class="primary" onClick={() => notifyOnFailure(teacher.resumeMarking())}>
            {t('classroom.mark_again')}
          </button>
        </div>
      )}
    </details>
  );
}

export function Teacher(): JSX.Element {
  const isOver = useDrop(teacher.markFiles);
  const [marking, marks] = [teacher.marking.value, teacher.marks.value];
  const isOpen = Boolean(marking?.roster ?? marking?.before);
  useEffect(() => {
    if (marks) announce(t('classroom.marked', { count: marks.pupils.length }));
  }, [marks === null]);
  return (
    <div class={`page ${marks ? 'wide' : ''}`}>
      <div class="page-head">
        <div>
          <h1>{t('classroom.teacher.title')}</h1>
          <p>{marking ? titleOf(marking.files) : t('classroom.teacher.text')}</p>
        </div>
        {isOpen && !teacher.isMarking() && <ClassActions {...marking} />}
      </div>
      {marking && !marks && <Progress {...marking} />}
      {!isOpen && !teacher.isMarking() && <DropZone isOver={isOver.value} />}
      {marks && <ClassMarks marks={marks} leftOut={marking?.roster?.left_out ?? []} />}
      <ExerciseForm key="exercise" />
    </div>
  );
}
