// The panel from which the marks and the reports go back to Moodle, to a spreadsheet or to paper.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Sentence } from '../../../src/engine/protocol';
import { say, t } from '../../../src/messages';
import { causeOf } from '../../../src/state/notices';
import type { Return } from '../../engine/protocol';
import { FileButton } from '../../parts/file-input';
import { News } from '../../parts/news';
import { useOnce } from '../../parts/once';
import { drafts } from '../../state/entries';
import { columnText, copyColumn, downloadFile, printReports } from '../../state/hand-back';
import { openFiles } from '../../state/teacher';

interface OutputProps {
  label: string;
  look?: string;
  run: () => Promise<void>;
}

/** A button that sends something out of the page. If that fails, it says why until the teacher next types. */
export function OutputButton({ label, look, run }: OutputProps): JSX.Element {
  const problem = useSignal<Sentence | null>(null);
  const runOnce = useOnce(run);
  useEffect(() => void (problem.value = null), [drafts.value.some(({ refusal }) => refusal) || drafts.value]);
  const press = (): void => {
    problem.value = null;
    runOnce().catch((error: unknown) => (problem.value = causeOf(error)));
  };
  return (
    <>
      <button class={look} onClick={press}>
        {label}
      </button>
      {problem.value && (
        <p class="note problem" role="alert">
          {say(problem.value)}
        </p>
      )}
    </>
  );
}

function Notes({ notes, look = '' }: { notes: Sentence[]; look?: string }): JSX.Element {
  return (
    <>
      {notes.map((note) => (
        <p class={look}>{say(note)}</p>
      ))}
    </>
  );
}

function Column({ order, rows }: Return['column']): JSX.Element {
  const outcome = useSignal<{ text: string; isCopied: boolean } | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const isCopied = outcome.value?.text === columnText() ? outcome.value.isCopied : null;
  useEffect(() => box.current?.select(), [outcome.value]);
  const copy = async (): Promise<void> => {
    outcome.value = { isCopied: await copyColumn(), text: columnText() };
  };
  return (
    <details class="column">
      <summary>{t('classroom.column')}</summary>
      <p>{say(order)}</p>
      <div class="actions">
        <OutputButton label={t('classroom.column.copy')} run={copy} />
        <p role="status">{isCopied !== null && t(isCopied ? 'web.copied' : 'web.copy_by_hand')}</p>
      </div>
      {isCopied === false && <textarea ref={box} readOnly aria-label={t('classroom.column')} value={columnText()} />}
      <table>
        <tbody>
          {rows.map(({ name, mark }) => (
            <tr>
              <th scope="row">{name}</th>
              <td>{mark && say(mark)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export function HandBack({ is_from_moodle, sheet, warnings, sheet_notes, reports_notes, column }: Return): JSX.Element {
  const isForMoodle = is_from_moodle || sheet !== null;
  const button = (kind: 'marks' | 'sheet' | 'reports', look = ''): JSX.Element => (
    <OutputButton key={kind} label={t(`classroom.download_${kind}`)} look={look} run={() => downloadFile(kind)} />
  );
  return (
    <section class="card hand-back">
      <h2>{t(isForMoodle ? 'classroom.back.moodle' : 'classroom.back')}</h2>
      <Notes notes={warnings} look="note remark" />
      {isForMoodle && (
        <>
          <h3>{t('classroom.back.marks')}</h3>
          <div class="actions">
            {sheet !== null && button('sheet', 'primary')}
            <FileButton
              key="give"
              label={t(sheet === null ? 'classroom.sheet.give' : 'classroom.sheet.change')}
              look={sheet === null ? 'primary' : 'quiet'}
              take={(files) => openFiles(files, {}, 'hand-back')}
            />
          </div>
          <p class="aside">{sheet === null ? t('classroom.sheet.drop') : t('classroom.sheet.name', { name: sheet })}</p>
          <News place="hand-back" />
          <Notes notes={sheet_notes} />
          <h3>{t('classroom.back.reports')}</h3>
          <div class="actions">{button('reports', 'primary')}</div>
          <Notes notes={reports_notes} />
          <h3>{t('classroom.back.other')}</h3>
        </>
      )}
      <div class="actions">
        {button('marks', isForMoodle ? '' : 'primary')}
        {!isForMoodle && button('reports')}
        <OutputButton label={t('classroom.print_reports')} run={printReports} />
      </div>
      <Column {...column} />
    </section>
  );
}
