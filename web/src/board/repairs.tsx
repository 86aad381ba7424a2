import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Contradiction, Reading, Repair } from '../engine/protocol';
import { say, t } from '../messages';
import { useLostFocus } from './dock';
import { SentenceWithPegs } from './sentence';

interface RepairsProps {
  contradiction: Contradiction;
  onRepair: (repair: Repair) => void;
  /**
   * Applies another reading of the answers. A game cannot change its rules, so it leaves this out, and the readings are
   * then shown as text.
   */
  onReading?: (reading: Reading) => void;
}

const repairsAtFirst = 3;

export function Repairs({ contradiction, onRepair, onReading }: RepairsProps): JSX.Element {
  const { board, repairs, readings, complete } = contradiction;
  const showsAll = useSignal(false);
  const hidden = showsAll.value ? 0 : repairs.length - repairsAtFirst;
  const list = useRef<HTMLDivElement>(null);
  useLostFocus(() => list.current?.focus({ preventScroll: true }));
  return (
    <div class="repairs" ref={list} tabIndex={-1}>
      {(repairs.length > 0 || complete) && <p>{t(repairs.length > 0 ? 'repairs.one_answer' : 'repairs.none')}</p>}
      {repairs.slice(0, showsAll.value ? undefined : repairsAtFirst).map((repair) => (
        <button onClick={onRepair.bind(null, repair)}>
          <SentenceWithPegs board={board} words={repair.words} />
        </button>
      ))}
      {hidden > 0 && (
        <button class="quiet" onClick={() => (showsAll.value = true)}>
          {t('repairs.more', { count: hidden })}
        </button>
      )}
      {readings.length > 0 && <p>{t('repairs.other_reading')}</p>}
      {readings.map((reading) =>
        onReading ? (
          <button onClick={onReading.bind(null, reading)}>{say(reading.words)}</button>
        ) : (
          <p>{say(reading.words)}</p>
        ),
      )}
      {!complete && <p>{t('repairs.incomplete')}</p>}
    </div>
  );
}
