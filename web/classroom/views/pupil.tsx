import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { say, t } from '../../src/messages';
import { Cards } from '../../src/parts/fields';
import { announce } from '../../src/state/notices';
import { cancelGrading, prepareConsole, python, step } from '../engine/client';
import { ChangesFields } from '../parts/changes-form';
import { Console } from '../parts/console';
import { Editor, type EditorControls } from '../parts/editor';
import { FileButton, useDrop } from '../parts/file-input';
import { Findings } from '../parts/findings';
import { Versions } from '../parts/versions';
import { notifyOnFailure, ProgressCard } from '../parts/progress';
import { summaryOf, type Summary } from '../parts/summary';
import { closeConsole, lastRun, startRun } from '../state/console';
import { download } from '../state/files';
import { exerciseNamed, loadedExercises } from '../state/exercises';
import * as pupil from '../state/pupil';
import { variantOf } from '../state/variant';

function Tasks({ isOpen }: { isOpen: boolean }): JSX.Element {
  const { name, starter } = pupil.exercise();
  return (
    <details class="card tasks" open={isOpen}>
      <summary>{t('classroom.tasks')}</summary>
      <dl>
        {pupil.exercise().functions.map(({ name, parameters, task, is_program }) => (
          <>
            <dt>
              {is_program ? (
                <b>{t('classroom.program')}</b>
              ) : (
                <code>
                  <b>{pupil.changes().names[name] || name}</b>({parameters})
                </code>
              )}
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

function Outcome({ check: { of, outcome } }: { check: pupil.Check }): JSX.Element {
  const top = useRef<HTMLDivElement>(null);
  const summary: Summary | undefined =
    outcome && ('result' in outcome ? summaryOf(outcome.result, pupil.exercise()) : { title: say(outcome.problem) });
  useEffect(() => {
    if (summary) announce([summary.title, summary.scope].join(' '));
    // On a phone, or under the console, the outcome is out of sight. But a pupil who is playing is left to play.
    const isHidden = matchMedia('(width < 860px)').matches || lastRun.value?.exercise === pupil.exercise().name;
    if (isHidden && !document.activeElement?.closest('.console')) {
      top.current?.scrollIntoView({ block: outcome ? 'start' : 'nearest' });
    }
  }, [outcome]);
  const isStale = 'code' in of && (of.code !== pupil.code() || of.changes !== pupil.changes());
  const isNamed = pupil.exercise().functions.some(({ name, is_program }) => name === step.value && !is_program);
  const activity = isNamed ? t('classroom.checking_function', { name: step.value }) : t('classroom.checking');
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

/** The console's Python takes seconds to start, so it starts in a quiet moment, once there is code that it may run. */
function useConsolePrepared(): void {
  const isTime = python.value === 'ready' && pupil.hasOwnCode() && !pupil.isChecking();
  useEffect(() => {
    const timer = isTime ? setTimeout(prepareConsole, 1000) : undefined;
    return () => clearTimeout(timer);
  }, [isTime]);
}

export function Pupil(): JSX.Element {
  const isOver = useDrop(pupil.checkFiles);
  const exercise = pupil.exercise();
  const check = pupil.lastCheck.value?.exercise === exercise.name ? pupil.lastCheck.value : null;
  const isChanged = Object.keys(variantOf(pupil.changes())).length > 0;
  const run = lastRun.value?.exercise === exercise.name ? lastRun.value : null;
  const editor = useRef<EditorControls>(null);
  const submit = (): void => {
    if (run?.ending.value) closeConsole();
    notifyOnFailure(pupil.checkCode());
  };
  const play = (): void => startRun(exercise.name, pupil.code());
  useConsolePrepared();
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
            onRun={play}
            controls={editor}
          />
          <div class="actions">
            <button class={`primary ${pupil.isChecking() ? 'waiting' : ''}`} onClick={submit}>
              {t('web.check')}
            </button>
            <button class="run" onClick={play}>
              {t('classroom.run')}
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
          {run && (
            <Console run={run} code={pupil.code()} onRun={play} onLine={(line) => editor.current?.goToLine(line)} />
          )}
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
