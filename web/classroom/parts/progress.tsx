import type { JSX } from 'preact';
import { t } from '../../src/messages';
import { causeOf, notify } from '../../src/state/notices';

/** If the work fails, shows the cause at the top of the page. */
export function notifyOnFailure(work: Promise<unknown>): void {
  work.catch((error: unknown) => notify(causeOf(error)));
}

interface ProgressProps {
  label: string;
  fraction?: number | undefined;
  onCancel: () => void;
}

export function ProgressCard({ label, fraction, onCancel }: ProgressProps): JSX.Element {
  return (
    <div class="card working">
      <label>
        {label}
        {fraction === undefined ? <progress key="unknown" /> : <progress value={fraction} />}
      </label>
      <button onClick={onCancel}>{t('web.cancel')}</button>
    </div>
  );
}
