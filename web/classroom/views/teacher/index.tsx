import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../../src/messages';
import { announce } from '../../../src/state/notices';
import { RefusedEntries } from '../../parts/entry-field';
import { FileButton, useDrop } from '../../parts/file-input';
import { News } from '../../parts/news';
import { held } from '../../state/class';
import type { ChosenFile } from '../../state/files';
import { reviewed } from '../../state/review';
import { isKept } from '../../state/saving';
import { openFiles, openings, reopenKeptClass, undecided } from '../../state/teacher';
import { ClassActions, KeepBox, Saving } from './class-actions';
import { ExerciseForm } from './exercise-form';
import { Overview } from './overview';
import { Progress } from './progress';
import { Review } from './review';

function DropZone({ isOver }: { isOver: boolean }): JSX.Element {
  return (
    <div class={`drop-zone ${isOver ? 'dropping' : ''}`}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 3v11M8 10l4 4 4-4M4 14v6h16v-6" />
      </svg>
      <h2>{t('classroom.drop')}</h2>
      <p>{t('classroom.drop_kinds')}</p>
      <p>{t('classroom.drop_saved')}</p>
      <div class="actions">
        <FileButton label={t('classroom.choose_files')} look="primary" take={openFiles} />
        <FileButton label={t('classroom.choose_folder')} choosesFolder take={openFiles} />
      </div>
      <p class="aside">{t('classroom.private')}</p>
      {isKept.value && <KeepBox />}
    </div>
  );
}

/** What is dropped while a pupil is on the screen is that pupil's. */
function takeDrop(files: ChosenFile[]): Promise<void> {
  const pupil = reviewed()?.id;
  return openFiles(files, pupil === undefined ? {} : { pupil });
}

export function Teacher(): JSX.Element {
  const isOver = useDrop(takeDrop);
  const [open, pupil] = [held.value, reviewed()];
  const marks = open?.marks;
  useEffect(reopenKeptClass, []);
  useEffect(() => {
    if (marks) announce(t('classroom.marked', { count: marks.pupils.filter(({ has_work }) => has_work).length }));
  }, [!marks]);
  return (
    <div class={`page teacher ${marks ? 'wide' : ''}`}>
      {!pupil && (
        <div class="page-head">
          <div>
            <h1>{t('classroom.teacher.title')}</h1>
            <p>{open?.title ?? t('classroom.teacher.text')}</p>
          </div>
          {open && <ClassActions added={open.added} />}
        </div>
      )}
      {open && !pupil && <Saving />}
      <News place="page" />
      <RefusedEntries />
      <Progress />
      {!open && openings.value === 0 && !undecided.value && <DropZone isOver={isOver.value} />}
      {marks && (pupil ? <Review marks={marks} pupil={pupil} /> : <Overview marks={marks} leftOut={open.left_out} />)}
      {!pupil && <ExerciseForm key="exercise" />}
    </div>
  );
}
