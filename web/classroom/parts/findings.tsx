// What the grader found in one pupil's work, for the pupil and for the teacher.

import type { ComponentChildren, JSX } from 'preact';
import { figure, say, t } from '../../src/messages';
import type { FunctionResult, Note, Result } from '../engine/protocol';

/** A sign for each kind of verdict, as an SVG path on a grid of 24, so that verdicts do not differ by colour alone. */
const signs = {
  right: 'M5 13l5 5 9-11',
  partly: 'M5 13c4-8 10 6 14-2',
  wrong: 'M7 7l10 10M17 7L7 17',
  absent: 'M7 12h10',
  unsure: 'M8 9a4 4 0 1 1 6 3.5c-1.4.8-2 1.3-2 2.5M12 20v.1',
};

type Judged = Pick<FunctionResult, 'verdict' | 'verdict_words' | 'is_attempted'>;

function lookOf({ verdict, is_attempted }: Judged, percent: number | undefined): keyof typeof signs {
  if (verdict === 'pass') return 'right';
  if (verdict === 'unsure') return 'unsure';
  if (percent) return 'partly';
  return is_attempted ? 'wrong' : 'absent';
}

/** A function's verdict as a badge. In a marked class, `percent` is the share of its points that the function earns. */
export function Verdict({ of, percent }: { of: Judged; percent?: number | undefined }): JSX.Element {
  const look = lookOf(of, percent);
  const words = look === 'absent' && of.verdict !== 'missing' ? t('classroom.to_write') : say(of.verdict_words);
  return (
    <span class={`badge ${look}`}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={signs[look]} />
      </svg>
      <span>{look === 'partly' ? t('classroom.percent', { percent: percent ?? 0 }) : words}</span>
    </span>
  );
}

function Notes({ notes }: { notes: Note[] }): JSX.Element {
  return (
    <>
      {notes.map(({ text, code }) => (
        <>
          <p>{say(text)}</p>
          {code && <pre>{code}</pre>}
        </>
      ))}
    </>
  );
}

/** What a program printed and what was typed to it, in a box that scrolls if it is long. */
export function Transcript({ label, lines }: { label: string; lines: FunctionResult['transcript'] }): JSX.Element {
  return (
    <>
      <p>{label}</p>
      <div class="transcript" role="group" aria-label={label} tabIndex={0}>
        <pre>{lines.map(({ printed, typed }) => [printed, typed !== null && <kbd>{typed}</kbd>, '\n'])}</pre>
      </div>
    </>
  );
}

function Headings({ keys }: { keys: string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {keys.map((key) => (
          <th scope="col">{t(key)}</th>
        ))}
      </tr>
    </thead>
  );
}

function Steps({ steps }: Pick<FunctionResult, 'steps'>): JSX.Element {
  return (
    <details open>
      <summary>{t('classroom.by_hand')}</summary>
      <table class="by-hand">
        <Headings keys={['score.secret', 'score.guess', 'score.answer', 'score.action']} />
        <tbody>
          {steps.map(({ secret, guess, answer, action }) =>
            secret ? (
              <tr>
                <td>{secret}</td>
                <td>{guess}</td>
                <td>{answer}</td>
                <td class="action">{say(action)}</td>
              </tr>
            ) : (
              <tr>
                <td class="action title" colSpan={4}>
                  {say(action)}
                </td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </details>
  );
}

function Ranking({ ranking }: Pick<FunctionResult, 'ranking'>): JSX.Element {
  return (
    <table class="ranking">
      <Headings keys={['grade.ranking', 'grade.column.average', 'grade.column.max']} />
      <tbody>
        {ranking.map(({ player, average, longest, is_pupil }) => (
          <tr class={is_pupil ? 'own' : ''}>
            <th scope="row">{say(player)}</th>
            <td>{say(average)}</td>
            <td>{figure(longest)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What a teacher sees of a function besides its findings: the share of its points that it earns, and their field. */
interface Marked {
  percent?: number;
  field?: ComponentChildren;
}

function Finding({ of, percent, field }: { of: FunctionResult } & Marked): JSX.Element {
  const remarks = of.remarks.map((remark) => say(remark)).join(' · ');
  return (
    <li class="card finding">
      <h3>
        <code>{say(of.label)}</code> <Verdict of={of} percent={percent} />
      </h3>
      {field}
      {remarks && <p class="remarks">{remarks}</p>}
      {of.facts.length > 0 && (
        <dl class="facts">
          {of.facts.map(({ label, value }) => (
            <>
              <dt>{say(label)}</dt>
              <dd>{say(value)}</dd>
            </>
          ))}
        </dl>
      )}
      <Notes notes={of.notes} />
      {of.is_attempted && of.transcript.length > 0 && (
        <Transcript label={say(of.transcript_label)} lines={of.transcript} />
      )}
      {of.steps.length > 0 && <Steps steps={of.steps} />}
      {of.ranking.length > 0 && <Ranking ranking={of.ranking} />}
    </li>
  );
}

export function Findings({ result, marked }: { result: Result; marked?: Marked[] }): JSX.Element {
  return (
    <div class="findings">
      {result.next && <p class="next">{say(result.next)}</p>}
      {result.problems.length > 0 && (
        <div class="note problem">
          <Notes notes={result.problems} />
        </div>
      )}
      <ul>
        {result.functions.map((of, i) => (
          <Finding key={of.name} of={of} {...marked?.[i]} />
        ))}
      </ul>
      <div class="aside">
        <Notes notes={result.notes} />
        {result.python && <p>{t('class.python', { version: result.python })}</p>}
      </div>
    </div>
  );
}
