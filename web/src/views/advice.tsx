import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { SmallCode } from '../board/pegs';
import { SentenceWithPegs } from '../board/sentence';
import { codeText } from '../board/words';
import { ask } from '../engine/client';
import { askedRows, type Advice, type Sentence } from '../engine/protocol';
import { figure, t } from '../messages';
import { TextField } from '../parts/fields';
import { useScopedState } from '../parts/work';
import { draftTexts } from '../state/drafts';
import { causeOf } from '../state/notices';

interface AdviceProps {
  advice: Advice;
  /** Puts a code in the row being entered. */
  onPick: (pegs: number[]) => void;
}

const candidatesAtFirst = 8;

function Pick({ advice, onPick, pegs }: AdviceProps & { pegs: number[] }): JSX.Element {
  return (
    <button class="pick" title={t('web.use')} onClick={onPick.bind(null, pegs)}>
      <SmallCode board={advice.board} pegs={pegs} />
    </button>
  );
}

export function remainingText({ remaining, estimated }: Advice): string {
  if (remaining === null) return t('game.count.none_found');
  return t(estimated ? 'hint.estimated' : 'hint.remaining', { count: figure(remaining, 0, estimated) });
}

function Outlooks(props: AdviceProps): JSX.Element {
  const { outlooks, sampled } = props.advice;
  const isSearched = outlooks[0]?.guesses != null;
  return (
    <table class="outlooks">
      <caption>{t('hint.table')}</caption>
      <thead>
        <tr>
          <th>{t('hint.column.guess')}</th>
          <th>{t('hint.column.average')}</th>
          <th>{t('hint.column.worst')}</th>
          <th>{t('hint.column.can_win')}</th>
          {isSearched && <th>{t('hint.column.guesses')}</th>}
        </tr>
      </thead>
      <tbody>
        {outlooks.map((outlook) => (
          <tr>
            <td>
              <Pick {...props} pegs={outlook.guess.pegs} />
            </td>
            <td>{figure(outlook.average, sampled ? 0 : 1, sampled)}</td>
            <td>{figure(outlook.worst, 0, sampled)}</td>
            <td>{t(outlook.can_win ? 'hint.yes' : 'hint.no')}</td>
            {isSearched && <td>{outlook.guesses !== null && figure(outlook.guesses, 3)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function WhyNot({ advice }: { advice: Advice }): JSX.Element {
  const code = draftTexts.of('assistant why', '');
  const question = { rules: advice.board.rules, rows: askedRows(advice.rows), code: code.value };
  const [reply, setReply] = useScopedState<Sentence>(question);
  const askWhy = (event: Event): void => {
    event.preventDefault();
    ask('why', question).then(
      ({ words }) => setReply(words),
      (error: unknown) => setReply(causeOf(error)),
    );
  };
  return (
    <form class="copyable" onSubmit={askWhy}>
      <TextField
        label={t('web.why')}
        value={code}
        example={advice.rows[0] ? codeText(advice.board, advice.rows[0].guess) : ''}
      />
      <button>{t('web.ask')}</button>
      <p role="status">{reply && <SentenceWithPegs board={advice.board} words={reply} />}</p>
    </form>
  );
}

export function AdviceCards({ tellsProof, ...props }: AdviceProps & { tellsProof: boolean }): JSX.Element {
  const { advice } = props;
  const showsAll = useSignal(false);
  const candidates = advice.candidates.slice(0, showsAll.value ? undefined : candidatesAtFirst);
  return (
    <>
      {advice.guess && (
        <section class="card">
          <h2>
            {t('hint.play')} <Pick {...props} pegs={advice.guess.pegs} />{' '}
            {tellsProof && <small class="proven">{t('hint.proven')}</small>}
          </h2>
          {advice.probe.map((words) => (
            <p>
              <SentenceWithPegs board={advice.board} words={words} />
            </p>
          ))}
          {advice.outlooks.length > 1 && <Outlooks {...props} />}
          {advice.choice && (
            <p class="choice-reason">
              <SentenceWithPegs board={advice.board} words={advice.choice} />
            </p>
          )}
        </section>
      )}
      <section class="card">
        <h2>{remainingText(advice)}</h2>
        {advice.rows.length > 0 && (
          <div class="candidates">
            {candidates.map((code) => (
              <Pick {...props} pegs={code.pegs} />
            ))}
            {candidates.length < advice.candidates.length && (
              <button class="quiet" onClick={() => (showsAll.value = true)}>
                {t('web.more_codes')}
              </button>
            )}
          </div>
        )}
        {advice.deductions.length > 0 && (
          <>
            <h3>{t('hint.deductions')}</h3>
            <ul class="deductions">
              {advice.deductions.map((words) => (
                <li>
                  <SentenceWithPegs board={advice.board} words={words} />
                </li>
              ))}
            </ul>
          </>
        )}
        {advice.rows.length > 0 && <WhyNot advice={advice} />}
      </section>
    </>
  );
}
