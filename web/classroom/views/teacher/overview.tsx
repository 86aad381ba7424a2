// The marked class at a glance.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { say, t } from '../../../src/messages';
import type { Class, Marks } from '../../engine/protocol';
import { GiveButton } from '../../parts/give-file';
import { useShortcuts } from '../../parts/shortcuts';
import { focusWayBack, pupilsToCheck, reviewNextToCheck } from '../../state/review';
import { HandBack } from './hand-back';
import { MarksTable } from './marks-table';
import { ScaleForm } from './scale-form';

const mostFaults = 5;
const mostUnfoldedPaths = 8;

/** The doubts that are left, each with all the pupils whom it concerns. */
function doubtLines(): string[] {
  const concerned = new Map<string, string[]>();
  for (const { name, doubts } of pupilsToCheck()) {
    for (const { words } of doubts.filter(({ state }) => state === 'open' || state === 'owed')) {
      concerned.set(say(words), [...(concerned.get(say(words)) ?? []), name]);
    }
  }
  return Array.from(concerned, ([what, names]) => t('class.in_file', { file: names.join(', '), what }));
}

function ToCheck({ marks }: { marks: Marks }): JSX.Element | null {
  const lines = [...marks.notices.map((notice) => say(notice)), ...doubtLines()];
  if (lines.length === 0) return null;
  return (
    <section class="card to-check">
      <h2>{t('class.to_check')}</h2>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </section>
  );
}

function LeftOut({ groups }: { groups: Class['left_out'] }): JSX.Element {
  return (
    <section class="card faults left-out">
      <h2>{t('class.left_out')}</h2>
      {groups.map(({ reason, paths }) => (
        <details key={reason.en} open={paths.length <= mostUnfoldedPaths}>
          <summary>{say(reason)}</summary>
          {paths.map((path) => (
            <div class="file" role="group" aria-label={path} key={path}>
              <code>{path}</code>
              <GiveButton path={path} />
            </div>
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

export function Overview({ marks, leftOut }: { marks: Marks; leftOut: Class['left_out'] }): JSX.Element {
  const count = pupilsToCheck().length;
  useShortcuts({ n: reviewNextToCheck, 'ctrl+enter': reviewNextToCheck });
  useLayoutEffect(focusWayBack, []);
  return (
    <div class="bench marks">
      <div class="side">
        <section class="card">
          <div class="page-head">
            <h2 id="class-summary" tabIndex={-1}>
              {t('classroom.marked', { count: marks.pupils.filter(({ has_work }) => has_work).length })}{' '}
              {marks.average && <small>{t('classroom.average', { mark: marks.average, out_of: marks.out_of })}</small>}
            </h2>
            {count > 0 ? (
              <button class="primary" aria-keyshortcuts="N" onClick={reviewNextToCheck}>
                {t('classroom.review', { count })}
              </button>
            ) : (
              <p class="all-checked">{t('classroom.all_checked')}</p>
            )}
          </div>
          <p class="aside">
            {say(marks.scale)} {t('classroom.open_pupil')}
          </p>
          <MarksTable marks={marks} />
        </section>
        <ToCheck marks={marks} />
      </div>
      <div class="side">
        <HandBack {...marks.return} />
        {leftOut.length > 0 && <LeftOut groups={leftOut} />}
        {marks.faults.length > 0 && <Faults marks={marks} />}
        <ScaleForm key="scale" marks={marks} />
      </div>
    </div>
  );
}
