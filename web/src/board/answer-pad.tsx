import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board, Entry } from '../engine/protocol';
import { read } from '../engine/reader';
import { language, t } from '../messages';
import { draftAnswers, typedAnswers } from '../state/drafts';
import { announce } from '../state/notices';
import { MainButton } from './dock';
import { useKeys } from './keyboard';
import { KeyPeg, markName, marksEachPeg, Peg } from './pegs';
import { TypedLine, TypedText } from './typed-line';
import { colorName } from './words';

interface AnswerPadProps {
  board: Board;
  guess: number[];
  /** The key under which an unfinished answer is stored, as `useDraft` stores an unfinished row. */
  owner: string;
  /** The text of the answer to start from. */
  start?: string | undefined;
  /**
   * Set for a game that is played elsewhere, which may give its numbers in another order. Even an impossible answer is
   * then accepted.
   */
  entry?: Entry & { swapped: boolean };
  onSubmit: (feedback: string) => void;
  /** More buttons, beside the main one. */
  children?: ComponentChildren;
}

/**
 * Lets the player enter an answer, by tapping or typing: either a mark for each peg, or two numbers. The engine decides
 * whether the answer is possible.
 */
export function AnswerPad({ board, guess, owner, start, entry, onSubmit, children }: AnswerPadProps): JSX.Element {
  const { counts, marks } = entry ?? { counts: board.counts, marks: [0, 1, 2] };
  const hasMarks = marksEachPeg(board);
  const separator = hasMarks ? '' : ',';
  const highest = hasMarks ? 2 : board.rules.pegs;
  const begun = draftAnswers.of(owner, null);
  const [{ rules }, lang, swapped] = [board, language.value, entry?.swapped ?? false];
  const line = useMemo(() => {
    const asked = { rules, lang, swapped, possible: !entry };
    return new TypedLine(typedAnswers.of(owner, null), (typed) => read('typed-answer', { ...asked, ...typed }));
  }, [owner, rules, lang, swapped]);
  // These are functions, not values, because several keys may arrive before the pad is drawn again.
  const tapped = (): number[] => {
    const given = begun.value ?? start?.split(separator).map(Number);
    return (hasMarks ? guess : counts).map((_, place) => Math.min(given?.[place] ?? 0, highest));
  };
  const shown = (): (number | undefined)[] => tapped().map((_, place) => (line.reading?.values ?? tapped())[place]);
  const latest = (): number[] => tapped().map((value, place) => Math.min(shown()[place] ?? value, highest));
  const next = (place: number, step: number): number => ((latest()[place] ?? 0) + step) % (highest + 1);
  const cursor = useSignal(0);

  const label = (place: number, value: number): string =>
    hasMarks
      ? t('web.mark', { peg: place + 1, color: colorName(board, guess[place] ?? 0), mark: markName(marks[value] ?? 0) })
      : t('web.count', { what: t(`web.counts.${counts[place] ?? ''}`), count: value });
  const set = (place: number, value: number): void => {
    begun.value = latest().with(place, value);
    line.clear();
    announce(label(place, value));
  };
  const move = (by: number): void => {
    cursor.value = (cursor.value + by + latest().length) % latest().length;
  };

  useKeys(({ key }) => {
    const before = shown();
    if (line.take(key)) {
      const values = line.reading?.values ?? [];
      const news = values.flatMap((value, place) => (value === before[place] ? [] : [label(place, value)]));
      if (news.length > 0) announce(news.join(', '));
      cursor.value = values.length % before.length;
      return true;
    }
    const step = { ArrowUp: 1, ArrowDown: highest }[key];
    const shift = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (step) set(cursor.value, next(cursor.value, step));
    if (shift) move(shift);
    if (key === 'Delete') line.clear();
    return step !== undefined || shift !== undefined || key === 'Delete';
  });

  const markButton = (value: number | undefined, place: number): JSX.Element => (
    <button aria-current={place === cursor.value} onClick={set.bind(null, place, next(place, 1))}>
      <span class="unseen">{label(place, value ?? 0)}</span>
      <Peg board={board} color={guess[place] ?? null} />
      <span class="mark" aria-hidden="true">
        <KeyPeg mark={marks[value ?? 0] ?? 0} />
        {value ?? '–'}
      </span>
    </button>
  );
  const counter = (value: number | undefined, place: number): JSX.Element => (
    <div class={`counter ${place === cursor.value ? 'next' : ''}`}>
      <span class="counted">
        {counts[place] !== 'misplaced' && <KeyPeg mark={2} />}
        {counts[place] !== 'exact' && <KeyPeg mark={1} />}
        {t(`web.counts.${counts[place] ?? ''}`)}
      </span>
      <span class="numbers">
        {Array.from({ length: highest + 1 }, (_, count) => (
          <button
            aria-label={label(place, count)}
            aria-pressed={count === value}
            onClick={set.bind(null, place, count)}
          >
            {count}
          </button>
        ))}
      </span>
    </div>
  );

  return (
    <>
      <TypedText line={line} />
      <div class={hasMarks ? 'mark-pad' : 'count-pad'} role="group" aria-label={t('web.answer')}>
        {shown().map(hasMarks ? markButton : counter)}
      </div>
      <div class="controls">
        {children}
        <MainButton
          ignoresEarlyPress={begun.value === null && !line.reading}
          onClick={() => {
            if (line.enter()) onSubmit(shown().join(separator));
          }}
        >
          {t('web.send_answer')}
        </MainButton>
      </div>
    </>
  );
}
