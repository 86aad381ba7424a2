import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { say, t } from '../../src/messages';
import { IconButton } from '../../src/parts/icons';
import { news, type Place } from '../state/teacher';

/** What came of the files that the teacher last gave at this place. */
export function News({ place }: { place: Place }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const shown = news.value?.place === place && news.value.lines.length > 0 ? news.value : null;
  useEffect(() => box.current?.scrollIntoView({ block: 'nearest' }), [shown]);
  return (
    <div class="news" role="status">
      {shown && (
        <div ref={box} class={`note stopped ${shown.isRefusal ? 'problem' : 'remark'}`}>
          <div>
            {shown.lines.map((line) => (
              <p>{say(line)}</p>
            ))}
          </div>
          <IconButton icon="close" label={t('web.close')} onClick={() => (news.value = null)} />
        </div>
      )}
    </div>
  );
}
