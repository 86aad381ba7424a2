import type { JSX, TargetedClipboardEvent, TargetedKeyboardEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { say, t } from '../../src/messages';
import { IconButton } from '../../src/parts/icons';
import { consolePython } from '../engine/client';
import type { Ending } from '../engine/console';
import { closeConsole, type Run } from '../state/console';
import { colorsOf, type Span } from '../state/screen';

/** How long a program works before the console mentions endless loops. */
const longMs = 4000;

function drawSpan({ text, look }: Span): JSX.Element {
  const classes = [look.isBold && 'bold', look.isUnderlined && 'underlined', look.isTyped && 'typed'];
  return (
    <span class={classes.filter(Boolean).join(' ')} style={colorsOf(look)}>
      {text}
    </span>
  );
}

/** A line that changes is a new array. Preact skips the others, since it gets the same elements again. */
const drawnLines = new WeakMap<Span[], JSX.Element>();

function drawLine(line: Span[]): JSX.Element {
  const drawn = drawnLines.get(line) ?? <div>{line.map(drawSpan)}</div>;
  drawnLines.set(line, drawn);
  return drawn;
}

function Output({ run, onClick }: { run: Run; onClick: () => void }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const state = run.state.value;
  // The screen follows the output, unless the pupil has scrolled back to read while the program goes on.
  useLayoutEffect(() => {
    if (isAtEnd.current || state.endsWith('input')) frame.current?.scrollTo(0, frame.current.scrollHeight);
  }, [run.drawn.value, state]);
  return (
    <div
      class={`screen ${state.endsWith('input') ? 'asking' : ''}`}
      role="log"
      aria-live="off"
      aria-label={t('classroom.console.screen')}
      tabIndex={0}
      ref={frame}
      onScroll={({ currentTarget: it }) => (isAtEnd.current = it.scrollHeight - it.scrollTop - it.clientHeight < 40)}
      onClick={() => getSelection()?.isCollapsed !== false && onClick()}
    >
      {run.screen.isCut && <p>{t('classroom.console.cut')}</p>}
      {run.screen.lines.map(drawLine)}
    </div>
  );
}

function InputLine({ run }: { run: Run }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    run.enter([run.draft.value]);
    run.draft.value = '';
  };
  // As in a terminal, each pasted line is entered. A field would join them into one.
  const paste = (event: TargetedClipboardEvent<HTMLInputElement>): void => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const lines = (value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0)).split(/\r\n?|\n/);
    run.draft.value = lines.pop() ?? '';
    run.enter(lines);
  };
  const interrupt = ({ ctrlKey, key, currentTarget: field }: TargetedKeyboardEvent<HTMLInputElement>): void => {
    if (ctrlKey && key === 'c' && field.selectionStart === field.selectionEnd) run.stop();
  };
  return (
    <form onSubmit={submit}>
      <input
        class={run.state.value === 'hidden-input' ? 'masked' : ''}
        aria-label={t('classroom.console.line')}
        aria-describedby="console-prompt"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="send"
        // Preact would set the property, to which "off" means true.
        ref={(field) => field?.setAttribute('autocorrect', 'off')}
        value={run.draft.value}
        onInput={({ currentTarget }) => (run.draft.value = currentTarget.value)}
        onPaste={paste}
        onKeyDown={interrupt}
      />
      <span id="console-prompt" hidden>
        {run.screen.prompt()}
      </span>
      {/* A tap leaves the focus in the field, so that a phone's keyboard stays open. */}
      <button onMouseDown={(event) => event.preventDefault()}>{t('classroom.console.enter')}</button>
    </form>
  );
}

interface ConsoleProps {
  run: Run;
  /** The editor's code, which the pupil may have changed since the run began. */
  code: string;
  onRun: () => void;
  onLine: (line: number) => void;
}

/** Where a line of the code that was run is now, or 0 if that cannot be told. */
function lineNow(number: number, then: string[], now: string[]): number {
  const text = then[number - 1] ?? '';
  if (now.length === then.length || now[number - 1] === text) return Math.min(number, now.length);
  return now.indexOf(text) === now.lastIndexOf(text) ? now.indexOf(text) + 1 : 0;
}

function EndingNote({ ending, run, code, onLine }: ConsoleProps & { ending: Ending }): JSX.Element {
  const [then, now] = [run.code.split('\n'), code.split('\n')];
  return (
    <div class={`ending ${ending.is_error ? 'note problem' : ''}`} tabIndex={-1}>
      {ending.words.map((words) => (
        <p>{say(words)}</p>
      ))}
      {ending.lines.map((number, depth) => {
        const line = lineNow(number, then, now);
        return (
          <button class="quiet" disabled={line === 0} onClick={() => onLine(line)}>
            <span>{t(depth ? 'classroom.console.called_from' : 'classroom.console.at', { line: line || number })}</span>{' '}
            <code>{then[number - 1]?.trim().slice(0, 160)}</code>
          </button>
        );
      })}
    </div>
  );
}

export function Console(props: ConsoleProps): JSX.Element {
  const { run, code, onRun } = props;
  const card = useRef<HTMLElement>(null);
  const ending = run.ending.value;
  const isStarting = consolePython.value === 'starting';
  const isWorking = run.state.value === 'running' && !isStarting;
  const focus = (): void => card.current?.querySelector<HTMLElement>('input, .ending')?.focus({ preventScroll: true });

  // The input line goes when the program ends. If it had the focus, the ending takes it, where a stray key does no harm.
  const hadFocus = card.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!run.isNew && !hadFocus) return;
    run.isNew = false;
    focus();
    card.current?.scrollIntoView({ block: 'nearest' });
  }, [run, ending]);

  const [isLong, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    const timer = isWorking ? setTimeout(setLong, longMs, true) : undefined;
    return () => clearTimeout(timer);
  }, [run, isWorking]);

  const close = (): void => {
    closeConsole();
    document.querySelector<HTMLElement>('button.run')?.focus();
  };
  const activity = run.state.value.endsWith('input') ? 'classroom.console.waiting' : 'classroom.console.running';
  return (
    <section class="card console" aria-labelledby="console-title" ref={card}>
      <div class="console-head">
        <h2 id="console-title">{t('classroom.console')}</h2>
        <span class="aside">{!ending && t(isStarting ? 'classroom.python_starting' : activity)}</span>
        <button onClick={ending ? onRun : () => run.stop()}>
          {t(ending ? 'classroom.console.again' : 'classroom.console.stop')}
        </button>
        <IconButton icon="close" label={t('classroom.console.close')} onClick={close} />
      </div>
      <Output run={run} onClick={focus} />
      {ending ? <EndingNote {...props} ending={ending} /> : <InputLine run={run} />}
      <div role="status">
        {isLong && isWorking && <p class="note remark">{t('classroom.console.long')}</p>}
        {code !== run.code && <p class="note remark">{t('classroom.console.stale')}</p>}
      </div>
    </section>
  );
}
