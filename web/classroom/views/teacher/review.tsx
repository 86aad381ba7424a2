// One pupil's findings beside their code, and all that the teacher enters for them.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { language, t } from '../../../src/messages';
import { Icon } from '../../../src/parts/icons';
import { ask } from '../../engine/client';
import type { MarkedPupil, Marks, PupilWork } from '../../engine/protocol';
import { Findings } from '../../parts/findings';
import { Paper } from '../../parts/paper';
import { notifyOnFailure } from '../../parts/progress';
import { useShortcuts } from '../../parts/shortcuts';
import { held, inTurn } from '../../state/class';
import { printReports } from '../../state/hand-back';
import { nextToCheck, pupilsToCheck, review, reviewed, reviewNeighbour, reviewNextToCheck } from '../../state/review';
import { Saving } from './class-actions';
import { OutputButton } from './hand-back';
import { FinalMark } from './marks-table';
import { Doubts, focusField, FunctionPoints, PupilEntries, tickNextDoubt } from './pupil-entries';
import { PupilFiles } from './pupil-files';

interface ReviewProps {
  marks: Marks;
  pupil: MarkedPupil;
}

/** The pupil's work, and their report for the browser's own Print. Both follow every change to the class. */
function useWork(pupil: number): { work: PupilWork | null; report: string | null } {
  const [work, report] = [useSignal<PupilWork | null>(null), useSignal<string | null>(null)];
  useLayoutEffect(() => {
    let isWanted = true;
    const load = async (): Promise<void> => {
      if (!isWanted || reviewed()?.id !== pupil) return;
      work.value = await ask('work', { pupil });
      report.value = (await ask('print', { pupil, lang: language.value })).html;
    };
    notifyOnFailure(inTurn(load));
    return () => void (isWanted = false);
  }, [held.value?.revision, language.value]);
  return { work: work.value, report: report.value };
}

function Sheet({ marks, pupil }: ReviewProps): JSX.Element {
  const { work, report } = useWork(pupil.id);
  const marked = pupil.functions.map(({ percent }, place) => ({
    percent,
    field: <FunctionPoints marks={marks} pupil={pupil} place={place} />,
  }));
  return (
    <div class="review">
      <div class="side entries">
        <Doubts pupil={pupil} />
        <PupilEntries marks={marks} pupil={pupil} />
      </div>
      {work && <PupilFiles pupil={pupil.id} work={work} />}
      {work && (
        <section class="found">
          <h2 class="unseen">{t('classroom.findings')}</h2>
          <Findings result={work.result} marked={marked} />
        </section>
      )}
      {report && <Paper html={report} />}
    </div>
  );
}

function NeighbourButton({ side }: { side: 'previous' | 'next' }): JSX.Element {
  const label = t(`classroom.${side}`);
  return (
    <button class={`icon-button ${side}`} aria-label={label} title={label} onClick={() => reviewNeighbour(side)}>
      <Icon name="back" />
    </button>
  );
}

export function Review({ marks, pupil }: ReviewProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // The bar's buttons keep the focus, so that they can be pressed again. The heading is then read out as it changes.
    if (!bar.current?.contains(document.activeElement)) heading.current?.focus();
  }, [pupil.id]);
  useShortcuts({
    n: reviewNextToCheck,
    'ctrl+enter': reviewNextToCheck,
    arrowleft: () => reviewNeighbour('previous'),
    arrowright: () => reviewNeighbour('next'),
    v: tickNextDoubt,
    m: () => focusField('mark'),
    p: () => focusField('points'),
    c: () => focusField('comment'),
    escape: () => review(null),
  });
  const place = { number: marks.pupils.indexOf(pupil) + 1, count: marks.pupils.length };
  return (
    <>
      <div class="review-bar" ref={bar}>
        <div class="who" aria-live="polite" aria-atomic="true">
          <h1 ref={heading} tabIndex={-1}>
            {pupil.name}
          </h1>
          <p class="mark">
            <FinalMark pupil={pupil} marks={marks} />
          </p>
          <p class="aside">{t('classroom.place', { ...place, left: pupilsToCheck().length })}</p>
        </div>
        <div class="actions">
          <button onClick={() => review(null)}>{t('classroom.to_class')}</button>
          <NeighbourButton side="previous" />
          <NeighbourButton side="next" />
          <button class="primary" aria-keyshortcuts="N Control+Enter" onClick={reviewNextToCheck}>
            {t(nextToCheck() ? 'classroom.next_to_check' : 'classroom.finish')}
          </button>
        </div>
      </div>
      <p class="aside shortcuts">{t('classroom.review.keys')}</p>
      <Sheet key={pupil.id} marks={marks} pupil={pupil} />
      <div class="actions">
        <OutputButton label={t('classroom.print_report')} run={() => printReports({ pupil: pupil.id })} />
      </div>
      <Saving />
    </>
  );
}
