import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { codeText } from '../board/words';
import { Refusal } from '../engine/client';
import type { Advice, Consultation, OtherRules, Rules } from '../engine/protocol';
import { say, t } from '../messages';
import { Dialog, type Conclude } from '../parts/dialog';
import { useRemark, type Problem } from '../parts/work';
import { consult } from '../state/assistant';
import { begunTexts } from '../state/drafts';

/** As it was last sent, so that it can be read again under other rules. */
const lastPasted = signal('');

function paste(text: string, rules?: Rules): Promise<void> {
  lastPasted.value = text;
  return consult({ type: 'paste', text, ...(rules && { rules }) });
}

function RulesOffers({ offers, onPick }: { offers: OtherRules[]; onPick: (rules: Rules) => void }): JSX.Element | null {
  if (offers.length === 0) return null;
  return (
    <div class="repairs">
      <p>{t('web.other_rules')}</p>
      {offers.map(({ rules, words }) => (
        <button type="button" onClick={onPick.bind(null, rules)}>
          {`${t(`web.preset.${rules.preset}`)} · ${say(words)}`}
        </button>
      ))}
    </div>
  );
}

/** How the text that was just pasted has been read. */
export function PasteNotes({
  notes = [],
  other_rules = [],
  watch,
}: Consultation & Pick<Problem, 'watch'>): JSX.Element {
  return (
    <>
      {notes.length > 0 && <p class="note hint">{say(...notes)}</p>}
      <RulesOffers offers={other_rules} onPick={(rules) => watch(paste(lastPasted.value, rules))} />
    </>
  );
}

export function RowsAsText({ advice, onClose }: { advice: Advice; onClose: () => void }): JSX.Element {
  const written = advice.rows.map((row) => `${codeText(advice.board, row.guess)}=${row.feedback.text}\n`).join('');
  const text = begunTexts.of(`assistant rows ${advice.rows.map((row) => row.guess.pegs).join(' ')}`, written);
  const [offers, setOffers] = useRemark<OtherRules[]>(text.value);
  const run = async (rules?: Rules): Promise<void> => {
    try {
      await paste(text.value, rules);
      text.value = written;
    } catch (error) {
      if (error instanceof Refusal) setOffers(error.otherRules);
      throw error;
    }
  };
  return (
    <Dialog title={t('web.paste_rows')} action={{ label: t('web.apply'), run }} onClose={onClose}>
      {(conclude: Conclude) => (
        <>
          <label class="field">
            {t('web.paste_rows_help')}
            <textarea
              rows={8}
              autocapitalize="none"
              spellcheck={false}
              value={text.value}
              onInput={(event) => (text.value = event.currentTarget.value)}
            />
          </label>
          <RulesOffers
            offers={offers ?? []}
            onPick={(rules) => {
              conclude(run(rules));
            }}
          />
        </>
      )}
    </Dialog>
  );
}
