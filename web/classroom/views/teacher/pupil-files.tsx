// A pupil's files and their game's transcript, one at a time.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say, t } from '../../../src/messages';
import type { PupilFile, PupilWork } from '../../engine/protocol';
import { FileButton } from '../../parts/file-input';
import { Transcript } from '../../parts/findings';
import { GiveButton } from '../../parts/give-file';
import { openFiles } from '../../state/teacher';

const faultyLines = ({ lines }: PupilFile): PupilFile['lines'] => lines.filter(({ faults }) => faults.length > 0);

function Listing({ file }: { file: PupilFile }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // Only the listing scrolls: `scrollIntoView` would move the page too.
  const showFault = (place: number): void => {
    const line = box.current?.querySelectorAll<HTMLElement>('.faulty')[place];
    if (line) box.current?.scrollTo(0, line.offsetTop - box.current.clientHeight / 3);
  };
  useLayoutEffect(() => showFault(0), []);
  const faulty = faultyLines(file);
  return (
    <>
      {faulty.length > 1 && (
        <div class="fault-links">
          {t('classroom.faulty_lines')}
          {faulty.map(({ number, cell }, place) => (
            <button class="quiet" onClick={() => showFault(place)}>
              {cell > 0 ? t('classroom.line_of_cell', { number, cell }) : t('classroom.line', { number })}
            </button>
          ))}
        </div>
      )}
      <div class="listing" ref={box} role="group" aria-label={file.name} tabIndex={0}>
        {file.lines.map(({ number, cell, code, faults }, i) => (
          <>
            {cell > 0 && cell !== file.lines[i - 1]?.cell && <h3>{t('classroom.cell', { cell })}</h3>}
            <div class={faults.length > 0 ? 'line faulty' : 'line'}>
              <span>{number}</span>
              <code>{code}</code>
              {faults.map((fault) => (
                <p>{say(fault)}</p>
              ))}
            </div>
          </>
        ))}
        {file.lines_left_out > 0 && (
          <p class="aside">{t('classroom.lines_left_out', { count: file.lines_left_out })}</p>
        )}
      </div>
    </>
  );
}

export function PupilFiles({ pupil, work: { files, game } }: { pupil: number; work: PupilWork }): JSX.Element {
  const choice = useSignal<{ path: string } | 'game' | null>(null);
  const chosen = choice.value;
  const isGame = chosen === 'game' && game.length > 0;
  const file = isGame
    ? undefined
    : (files.find(({ path }) => chosen !== 'game' && path === chosen?.path) ??
      files.find((it) => faultyLines(it).length > 0) ??
      files[0]);
  return (
    <section class="card files">
      <h2 class="unseen">{t('classroom.files')}</h2>
      <div class="file-choice">
        {files.map((it) => (
          <button key={it.path} title={it.path} aria-pressed={it === file} onClick={() => (choice.value = it)}>
            {it.name} {it.role !== 'taken' && <small>{t(`classroom.role.${it.role}`)}</small>}
          </button>
        ))}
        {game.length > 0 && (
          <button aria-pressed={isGame} onClick={() => (choice.value = 'game')}>
            {t('classroom.game')}
          </button>
        )}
      </div>
      {isGame && <Transcript label={t('classroom.game.about')} lines={game} />}
      {files.length === 0 && <p>{t('classroom.no_file')}</p>}
      {file?.lines.length === 0 && <p>{t(`classroom.unlisted.${file.role === 'replaced' ? 'replaced' : 'other'}`)}</p>}
      {file && file.lines.length > 0 && <Listing key={file.path} file={file} />}
      <div class="actions">
        {file && <GiveButton key={file.path} path={file.path} owner={pupil} />}
        <FileButton label={t('classroom.add_copy')} take={(chosen) => openFiles(chosen, { pupil })} />
      </div>
    </section>
  );
}
