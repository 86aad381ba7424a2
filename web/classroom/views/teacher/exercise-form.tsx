import type { JSX } from 'preact';
import { say, t } from '../../../src/messages';
import { Select } from '../../../src/parts/fields';
import { ChangesFields } from '../../parts/changes-form';
import { notifyOnFailure } from '../../parts/progress';
import { held } from '../../state/class';
import { exerciseNamed, loadedExercises } from '../../state/exercises';
import { applySettings, askedVariant, classChanges, classExercise, hasNewVariant } from '../../state/teacher';

export function ExerciseForm(): JSX.Element {
  const isChanged = Object.keys(askedVariant()).length > 0;
  return (
    <>
      <details class="card">
        <summary>
          {t('classroom.teacher.changes')} {isChanged && <span class="tag">{t('classroom.changed')}</span>}
        </summary>
        <div class="fields">
          <Select
            label={t('classroom.exercise')}
            value={classExercise.value}
            choices={['', ...loadedExercises().exercises.map(({ name }) => name)]}
            describe={(name) => {
              const title = exerciseNamed(name)?.title;
              return title ? say(title) : t('classroom.any_exercise');
            }}
            onChange={(name) => {
              classExercise.value = name;
              classChanges.value = { ...classChanges.value, names: {} };
            }}
          />
          <ChangesFields
            exercise={exerciseNamed(classExercise.value)}
            changes={classChanges.value}
            onChange={(changes) => (classChanges.value = changes)}
          />
        </div>
        {!classExercise.value && <p class="aside">{t('classroom.to_rename')}</p>}
        {held.value && hasNewVariant() && (
          <div class="actions">
            <button class="primary" onClick={() => notifyOnFailure(applySettings())}>
              {t('classroom.mark_again')}
            </button>
          </div>
        )}
      </details>
      {held.value?.marks && (
        <div class="actions">
          <button onClick={() => notifyOnFailure(applySettings(true))}>{t('classroom.rerun')}</button>
          <p class="aside">{t('classroom.rerun.keeps')}</p>
        </div>
      )}
    </>
  );
}
