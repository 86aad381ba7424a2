import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cancelLongWork, longWork } from '../engine/client';
import type { Sentence } from '../engine/protocol';
import { say, t } from '../messages';
import { causeOf } from '../state/notices';

export function WorkBar(): JSX.Element {
  const work = longWork.value;
  return (
    <div role="status">
      {work && (
        <div class="work-bar">
          <label>
            {t('play.thinking')}
            {work.fraction === undefined ? <progress key="unknown" /> : <progress value={work.fraction} />}
          </label>
          <button onClick={cancelLongWork}>{t('web.cancel')}</button>
        </div>
      )}
    </div>
  );
}

/** Why a view's work failed or was cancelled, with a function that starts it again. */
export interface Failure {
  cause: Sentence;
  restart: () => void;
}

/** Does the work that a view needs before it can be drawn, and again whenever its `subject` changes. */
export function useWork(subject: unknown, work: () => Promise<unknown>): Failure | null {
  const restarts = useSignal(0);
  const problem = useProblem(subject, restarts.value);
  useLayoutEffect(() => problem.watch(work()), [JSON.stringify(subject), restarts.value]);
  return problem.words && { cause: problem.words, restart: () => restarts.value++ };
}

export function FailedWork({
  failure,
  children,
}: {
  failure: Failure | null;
  children?: ComponentChildren;
}): JSX.Element | null {
  return (
    failure && (
      <section class="card halted">
        <p role="alert">{say(failure.cause)}</p>
        <div class="actions">
          <button onClick={failure.restart}>{t('web.try_again')}</button>
          {children}
        </div>
      </section>
    )
  );
}

/**
 * Component state that belongs to a `scope`, such as the pegs of a row. It goes back to null as soon as the scope
 * changes.
 */
export function useScopedState<Value>(...scope: unknown[]): [Value | null, (value: Value | null) => void] {
  const key = JSON.stringify(scope);
  const stored = useSignal<{ key: string; value: Value | null } | null>(null);
  useLayoutEffect(() => {
    if (stored.peek()?.key !== key) stored.value = null;
  }, [key]);
  return [stored.value?.key === key ? stored.value.value : null, (value) => (stored.value = { key, value })];
}

export interface Problem {
  words: Sentence | null;
  show: (words: Sentence) => void;
  /** Shows the error of `work`, if it fails. */
  watch: (work: Promise<unknown>) => void;
}

/** Holds an error message, and clears it as soon as `scope`, the input that caused it, changes. */
export function useProblem(...scope: unknown[]): Problem {
  const [words, show] = useScopedState<Sentence>(...scope);
  const watch = (work: Promise<unknown>): void => {
    if (words) show(null);
    work.catch((error: unknown) => show(causeOf(error)));
  };
  return { words, show, watch };
}
