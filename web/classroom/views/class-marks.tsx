import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { figure, language, say, t } from '../../src/messages';
import { Dialog } from '../../src/parts/dialog';
import type { MarkedPupil, Marks, Roster } from '../engine/protocol';
import { notifyOnFailure } from '../parts/progress';
import { Findings, Transcript, Verdict } from '../parts/findings';
import { loadedExercises } from '../state/exercises';
import * as teacher from '../state/teacher';

const mostFaults = 5;
/** With more functions than this, the table of marks has no room for words. */
const mostRoomyColumns = 4;

function Doubts({ pupil }: { pupil: MarkedPupil }): JSX.Element {
  return (
    <>
      {pupil.result.doubts.map((doubt) => (
        <p class="note remark">{say(doubt)}</p>
      ))}
    </>
  );
}

interface PupilDialogProps {
  marks: Marks;
  place: number;
  onOpen: (place: number | null) => void;
}

function PupilDialog({ marks, place, onOpen }: PupilDialogProps): JSX.Element | null {
  const pupil = marks.pupils[place];
  if (!pupil) return null;
  const { name, taken } = pupil.result;
  const count = marks.pupils.length;
  const files = taken.map((path) => path.replace(/.*\//, '')).join(', ');
  return (
    <Dialog title={`${name} · ${say(pupil.mark_words)}\u00a0/\u00a0${marks.out_of}`} onClose={() => onOpen(null)}>
      <div class="actions">
        <button type="button" onClick={() => onOpen((place + count - 1) % count)}>
          {t('classroom.previous')}
        </button>
        <button type="button" onClick={() => onOpen((place + 1) % count)}>
          {t('classroom.next')}
        </button>
        <button type="button" onClick={() => notifyOnFailure(teacher.printReports(place))}>
          {t('classroom.print_report')}
        </button>
      </div>
      <Doubts pupil={pupil} />
      <Findings key={place} result={pupil.result} percents={pupil.percents} />
      {files && <p class="aside">{t('class.files', { count: taken.length, files })}</p>}
      <p class="aside">{say(marks.scale)}</p>
    </Dialog>
  );
}

function MarksTable({ marks, onOpen }: { marks: Marks; onOpen: (place: number) => void }): JSX.Element {
  return (
    <table class={`class-table ${marks.functions.length > mostRoomyColumns ? 'crowded' : ''}`}>
      <thead>
        <tr>
          <th scope="col">{t('class.column.pupil')}</th>
          <th scope="col" class="mark">
            {t('classroom.mark_out_of', { out_of: marks.out_of })}
          </th>
          {marks.functions.map(({ label }) => (
            <th scope="col" class="function">
              <code>{say(label).replaceAll('_', '_\u200b')}</code>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {marks.pupils.map(({ result, mark_words, percents }, place) => (
          <tr>
            <th scope="row">
              <button class="quiet" aria-haspopup="dialog" onClick={() => onOpen(place)}>
                {result.name}
              </button>{' '}
              {result.doubts.length > 0 && <span class="tag doubt">{t('class.column.check')}</span>}
            </th>
            <td class="mark">{say(mark_words)}</td>
            {result.functions.map((of, i) => (
              <td class="function" title={say(of.fault) || say(of.verdict_words)}>
                <Verdict of={of} percent={percents[i]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ToCheck({ marks }: { marks: Marks }): JSX.Element | null {
  const lines = [
    ...marks.notices.map((notice) => say(notice)),
    ...marks.look_alikes.map(({ words }) => say(words)),
    ...marks.pupils.flatMap(({ result }) =>
      result.doubts.map((doubt) => t('class.in_file', { file: result.name, what: doubt })),
    ),
  ];
  const unsure = marks.pupils.flatMap(({ result: { name, functions } }) =>
    functions.filter((of) => of.needs_teacher && of.transcript.length > 0).map((of) => ({ name, of })),
  );
  if (lines.length === 0) return null;
  return (
    <section class="card to-check">
      <h2>{t('class.to_check')}</h2>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      {unsure.map(({ name, of }) => (
        <details>
          <summary>{t('class.transcript_of', { name, function: of.label })}</summary>
          <Transcript of={of} />
        </details>
      ))}
    </section>
  );
}

function LeftOut({ groups }: { groups: Roster['left_out'] }): JSX.Element {
  const mostUnfolded = 8;
  return (
    <section class="card faults left-out">
      <h2>{t('class.left_out')}</h2>
      {groups.map(({ reason, paths }) => (
        <details open={paths.length <= mostUnfolded}>
          <summary>{say(reason)}</summary>
          {paths.map((path) => (
            <code>{path}</code>
          ))}
        </details>
      ))}
    </section>
  );
}

function Faults({ marks: { faults } }: { marks: Marks }): JSX.Element {
  return (
    <section class="card faults">
      <h2>{t('class.faults')}</h2>
      {faults.slice(0, mostFaults).map((common) => (
        <details>
          <summary>
            <b>{t('classroom.pupils', { count: common.pupils.length })}</b> {say(common.fault)}{' '}
            <code>{say(common.label)}</code>
          </summary>
          <p class="aside">{common.pupils.join(', ')}</p>
        </details>
      ))}
    </section>
  );
}

function ScaleForm({ marks }: { marks: Marks }): JSX.Element {
  const { exercises } = loadedExercises();
  const marked = (name: string): Marks['functions'][number] | undefined =>
    marks.functions.find((known) => known.name === name);
  const weighed = exercises.flatMap(({ functions }) => (functions.some(({ name }) => marked(name)) ? functions : []));
  const apply = (form: HTMLFormElement): void => {
    const typed = (name: string): string => (form.elements.namedItem(name) as HTMLInputElement).value;
    const weights = Object.fromEntries(weighed.map(({ name }) => [name, typed(name)]));
    notifyOnFailure(teacher.changeScale({ out_of: typed('out_of'), weights }));
  };
  // The inputs are plain text, since one of type "number" may drop a decimal comma as it is typed.
  const field = (name: string, value: number): JSX.Element => (
    <input
      name={name}
      inputMode="decimal"
      autocomplete="off"
      defaultValue={value.toLocaleString(language.value, { useGrouping: false })}
    />
  );
  return (
    <form
      class="card scale"
      onChange={({ currentTarget }) => apply(currentTarget)}
      // An emptied field is ignored, since the teacher is probably about to type in it.
      onInput={({ currentTarget, target }) => (target as HTMLInputElement).value && apply(currentTarget)}
      onSubmit={(event) => event.preventDefault()}
    >
      <h2>{t('classroom.scale')}</h2>
      <label class="field">
        {t('classroom.out_of')}
        {field('out_of', marks.out_of)}
      </label>
      <fieldset>
        <legend>{t('classroom.weights')}</legend>
        {weighed.map(({ name, is_program }) => (
          <label class="field" key={name}>
            <span>
              <code>{is_program ? t('class.game') : name}</code> <small>{pointsInWords(marked(name)?.points)}</small>
            </span>
            {field(name, marked(name)?.weight ?? 0)}
          </label>
        ))}
      </fieldset>
      <div role="alert">
        {teacher.scaleProblem.value && <p class="note problem">{say(teacher.scaleProblem.value)}</p>}
      </div>
      <details>
        <summary>{t('classroom.partial_credit')}</summary>
        <p>{say(marks.rule)}</p>
      </details>
    </form>
  );
}

const pointsInWords = (points: number | undefined): string =>
  points
    ? t('classroom.points', { points: figure(points, Number.isInteger(points) ? 0 : 2) })
    : t('classroom.not_marked');

export function ClassMarks({ marks, leftOut }: { marks: Marks; leftOut: Roster['left_out'] }): JSX.Element {
  const opened = useSignal<number | null>(null);
  const open = (place: number | null): void => void (opened.value = place);
  return (
    <div class="bench marks">
      <div class="side">
        <div class="actions">
          <button class="primary" onClick={() => notifyOnFailure(teacher.downloadMarks())}>
            {t('classroom.download_marks')}
          </button>
          <button onClick={() => notifyOnFailure(teacher.downloadReports())}>{t('classroom.download_reports')}</button>
          <button onClick={() => notifyOnFailure(teacher.printReports())}>{t('classroom.print_reports')}</button>
        </div>
        <section class="card">
          <h2>
            {t('classroom.marked', { count: marks.pupils.length })} <small>{t('classroom.open_pupil')}</small>
          </h2>
          <p class="aside">{say(marks.scale)}</p>
          <MarksTable marks={marks} onOpen={open} />
        </section>
      </div>
      <div class="side">
        <ToCheck marks={marks} />
        {leftOut.length > 0 && <LeftOut groups={leftOut} />}
        {marks.faults.length > 0 && <Faults marks={marks} />}
        <ScaleForm key="scale" marks={marks} />
      </div>
      {opened.value !== null && <PupilDialog marks={marks} place={opened.value} onOpen={open} />}
    </div>
  );
}
