import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { language, say, t } from '../../src/messages';
import { Cards } from '../../src/parts/fields';
import { announce } from '../../src/state/notices';
import { cancelGrading, python, step } from '../engine/client';
import type { Result } from '../engine/protocol';
import { ChangesFields } from '../parts/changes-form';
import { Editor } from '../parts/editor';
import { FileButton, useDrop } from '../parts/file-input';
import { Findings } from '../parts/findings';
import { Versions } from '../parts/versions';
import { notifyOnFailure, ProgressCard } from '../parts/progress';
import { download } from '../state/files';
import { exerciseNamed, loadedExercises } from '../state/exercises';
import * as pupil from '../state/pupil';
import { variantOf } from '../state/variant';

function Tasks({ isOpen }: { isOpen: boolean }): JSX.Element {
  const { name, functions, starter } = pupil.exercise();
  return (
    <details class="card tasks" open={isOpen}>
      <summary>{t('classroom.tasks')}</summary>
      <dl>
        {functions.map(({ name, parameters, task }) => (
          <>
            <dt>
              <code>
                <b>{pupil.changes().names[name] || name}</b>({parameters})
              </code>
            </dt>
            <dd>{say(task)}</dd>
          </>
        ))}
      </dl>
      <div class="actions">
        {(['py', 'ipynb'] as const).map((kind) => (
          <button onClick={() => download(`mastermind_${name}.${kind}`, say(starter[kind]))}>
            {t(`classroom.starter.${kind}`)}
          </button>
        ))}
      </div>
    </details>
  );
}

interface Summary {
  title: string;
  scope?: string;
}

/**
 * The heading of a check. On success it names the functions that were tried, since the rest of the pupil's program may
 * still be wrong.
 */
function summaryOf({ functions, problems }: Result): Summary {
  const optional = pupil.exercise().functions.flatMap(({ name, optional }) => (optional ? [name] : []));
  const counted = functions.filter(({ name, is_attempted }) => is_attempted || !optional.includes(name));
  const passed = counted.filter(({ verdict }) => verdict === 'pass').length;
  if (!functions.some(({ is_attempted }) => is_attempted)) return { title: t('classroom.summary.none') };
  const count = counted.length;
  const ending = problems.length > 0 ? '_with_error' : '';
  if (passed < count) return { title: t(`classroom.summary.some${ending}`, { passed, count }) };
  const names = new Intl.ListFormat(language.value).format(counted.map(({ name }) => name));
  return {
    title: t(`classroom.summary.all${ending}`, { count }),
    scope: t('classroom.summary.scope', { names, count }),
  };
}

function Outcome({ check: { of, outcome } }: { check: pupil.Check }): JSX.Element {
  const top = useRef<HTMLDivElement>(null);
  const summary: Summary | undefined =
    outcome && ('result' in outcome ? summaryOf(outcome.result) : { title: say(outcome.problem) });
  useEffect(() => {
    if (summary) announce([summary.title, summary.scope].join(' '));
    // On a phone, the outcome is below the editor, out of sight.
    if (matchMedia('(width < 860px)').matches) top.current?.scrollIntoView({ block: outcome ? 'start' : 'nearest' });
  }, [outcome]);
  const isStale = 'code' in of && (of.code !== pupil.code() || of.changes !== pupil.changes());
  const activity = step.value ? t('classroom.checking_function', { name: step.value }) : t('classroom.checking');
  return (
    <div class="outcome" ref={top}>
      {!outcome && (
        <ProgressCard
          label={python.value === 'starting' ? t('classroom.python_starting') : activity}
          onCancel={cancelGrading}
        />
      )}
      {outcome && 'problem' in outcome && <p class="note problem">{summary?.title}</p>}
      {outcome && 'result' in outcome && (
        <>
          <h2>{summary?.title}</h2>
          {summary?.scope && <p>{summary.scope}</p>}
          {'files' in of && <p class="note remark">{t('classroom.of_files', { files: of.files })}</p>}
          {outcome.result.functions.length === 0 && (
            <p class="note remark">{t('classroom.other_exercise', { title: pupil.exercise().title })}</p>
          )}
          {isStale && <p class="note remark">{t('classroom.stale')}</p>}
          <Findings result={outcome.result} />
        </>
      )}
    </div>
  );
}

export function Pupil(): JSX.Element {
  const isOver = useDrop(pupil.checkFiles);
  const exercise = pupil.exercise();
  const check = pupil.lastCheck.value?.exercise === exercise.name ? pupil.lastCheck.value : null;
  const isChanged = Object.keys(variantOf(pupil.changes())).length > 0;
  const submit = (): void => notifyOnFailure(pupil.checkCode());
  return (
    <div class="page wide">
      <div>
        <h1>{t('classroom.pupil.title')}</h1>
        <p>{t('classroom.pupil.text')}</p>
      </div>
      <Cards
        label={t('classroom.exercise')}
        value={exercise.name}
        choices={loadedExercises().exercises.map(({ name }) => name)}
        describe={(name) => say(exerciseNamed(name)?.title ?? exercise.title)}
        detail={(name) => t(`classroom.about.${name}`)}
        onChange={pupil.chooseExercise}
      />
      <div class="bench">
        <div class={`side ${isOver.value ? 'dropping' : ''}`}>
          <Editor
            key={exercise.name}
            label={t('classroom.code')}
            describedBy="editor-keys"
            code={pupil.code()}
            onChange={pupil.setCode}
            onSubmit={submit}
          />
          <div class="actions">
            <button class={`primary ${pupil.isChecking() ? 'waiting' : ''}`} onClick={submit}>
              {t('web.check')}
            </button>
            <FileButton label={t('classroom.open')} take={pupil.checkFiles} />
            <button onClick={() => download(`mastermind_${exercise.name}.py`, pupil.code())}>
              {t('classroom.save')}
            </button>
            <button onClick={() => pupil.replaceCode(say(exercise.starter.py))}>{t('classroom.restart')}</button>
          </div>
          <p class="aside keys" id="editor-keys">
            {t('classroom.keys')}
          </p>
        </div>
        <div class="side">
          {check && <Outcome check={check} />}
          <Tasks isOpen={!check} />
          <Versions />
          <details class="card" key={exercise.name}>
            <summary>
              {t('classroom.pupil.changes')} {isChanged && <span class="tag">{t('classroom.changed')}</span>}
            </summary>
            <div class="fields">
              <ChangesFields exercise={exercise} changes={pupil.changes()} onChange={pupil.setChanges} />
            </div>
          </details>
        </div>
      </div>
    </div>
  );
}
