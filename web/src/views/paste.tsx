import { batch, signal, useSignal } from '@preact/signals';
import type { JSX, TargetedInputEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { boardTitle, codeText } from '../board/words';
import { ask, Refusal } from '../engine/client';
import type {
  Advice,
  Board,
  BoardReading,
  AssistantView,
  OtherRules,
  Pasted,
  Rules,
  Sentence,
} from '../engine/protocol';
import { language, say, t } from '../messages';
import { Dialog, type CloseAfter } from '../parts/dialog';
import { Checkbox } from '../parts/fields';
import { useScopedState, type Problem } from '../parts/work';
import { runCommand } from '../state/assistant';
import { draftReplies, draftTexts } from '../state/drafts';
import { causeOf } from '../state/notices';
import { PastedLines } from './paste-lines';

/**
 * A text being edited in the dialog. `chosen` forces it to be read under the board's rules, even if it seems to come
 * from another game.
 */
type PasteDraft = Pasted & { chosen: boolean };

const typingPauseMs = 60;

/** The text that was last pasted, kept so that it can be read again under other rules. */
const lastPasted = signal<Pasted>({ text: '', replies: {} });

function paste(pasted: Pasted, rules?: Rules): Promise<void> {
  lastPasted.value = pasted;
  return runCommand({ type: 'paste', ...pasted, ...(rules && { rules }) });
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

/** Tells how the text that was just pasted was read, and offers any other rules that would fit it. */
export function PasteNotes({
  notes = [],
  other_rules = [],
  watch,
}: AssistantView & Pick<Problem, 'watch'>): JSX.Element {
  return (
    <>
      {notes.length > 0 && <p class="note hint">{say(...notes)}</p>}
      <RulesOffers offers={other_rules} onPick={(rules) => watch(paste(lastPasted.value, rules))} />
    </>
  );
}

function boardText(advice: Advice, unapplied: string[]): string {
  const rows = advice.rows.map((row) => `${codeText(advice.board, row.guess)}=${row.feedback.text}`);
  return [...rows, ...unapplied].map((line) => `${line}\n`).join('');
}

/**
 * Returns the stored text and replies of the dialog, a function that changes them, and one that forgets them. They
 * start afresh from `written` if the board's rows have changed.
 */
function usePasteDraft(
  advice: Advice,
  written: string,
): [PasteDraft, (change: Partial<PasteDraft>) => void, () => void] {
  const owner = `assistant rows ${advice.rows.map((row) => row.guess.pegs).join(' ')}`;
  const from = advice.rows.map((row) => row.feedback.text).join(' ');
  const [text, stored] = [draftTexts.of(owner, null), draftReplies.of(owner, null)];
  const isStale = stored.value !== null && stored.value.from !== from;
  const draft = { text: written, replies: {}, chosen: false, ...(!isStale && stored.value) };
  if (!isStale) draft.text = text.value ?? written;
  const change = (part: Partial<PasteDraft>): void => {
    const { replies, chosen, text: typed } = { ...draft, ...part };
    batch(() => {
      text.value = typed;
      stored.value = { from, replies, chosen };
    });
  };
  return [draft, change, () => (text.value = stored.value = null)];
}

/**
 * The engine's reading of a text, or its refusal. The previous reading stays until the next one arrives, so that the
 * dialog does not jump.
 */
function useReading({ rules }: Board, draft: PasteDraft): BoardReading | Sentence | null {
  const reading = useSignal<BoardReading | Sentence | null>(null);
  useEffect(() => {
    let isLatest = true;
    const show = (read: BoardReading | Sentence | null): void => {
      if (isLatest) reading.value = read;
    };
    const read = (): void => {
      const { text, replies, chosen } = draft;
      if (text.trim() === '') show(null);
      else
        ask('read-board', { rules, text, replies, chosen, lang: language.value }).then(show, (error: unknown) =>
          show(causeOf(error)),
        );
    };
    const timer = setTimeout(read, typingPauseMs);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify([rules, draft, language.value])]);
  return reading.value;
}

export function RowsAsText({ view, onClose }: { view: AssistantView; onClose: () => void }): JSX.Element {
  const { board } = view.advice;
  const written = boardText(view.advice, view.sheet.unapplied ?? []);
  const [draft, change, forget] = usePasteDraft(view.advice, written);
  const { text, replies, chosen } = draft;
  const field = useRef<HTMLTextAreaElement>(null);
  // The board's own rows are selected, so that a paste replaces them. A text that the user has edited is not.
  useLayoutEffect(() => {
    field.current?.focus();
    if (text === written) field.current?.select();
  }, []);
  const read = useReading(board, draft);
  const reading = read && 'lines' in read ? read : null;
  const [offers, setOffers] = useScopedState<OtherRules[]>(text);
  const run = async (rules = chosen ? board.rules : undefined): Promise<void> => {
    try {
      await paste({ text, replies }, rules);
      forget();
    } catch (error) {
      if (error instanceof Refusal) setOffers(error.otherRules);
      document.querySelector('.question.open')?.scrollIntoView({ block: 'nearest' });
      throw error;
    }
  };
  // Pasting clears the replies, since they were about the text that it replaces.
  const onInput = ({ currentTarget, inputType }: TargetedInputEvent<HTMLTextAreaElement>): void =>
    change({ text: currentTarget.value, ...(inputType === 'insertFromPaste' && { replies: {}, chosen: false }) });
  const hasOtherRules = reading && JSON.stringify(reading.board.rules) !== JSON.stringify(board.rules);
  const asksRules = reading?.questions.some(({ id }) => id === 'rules');
  return (
    <Dialog title={t('web.paste_rows')} action={{ label: t('web.apply'), run }} onClose={onClose}>
      {(closeAfter: CloseAfter) => (
        <>
          <label class="field">
            {t('web.paste_rows_help')}
            <textarea ref={field} rows={5} autocapitalize="none" spellcheck={false} value={text} onInput={onInput} />
          </label>
          {read && !('lines' in read) && <p class="aside">{say(read)}</p>}
          {reading && (
            <>
              <PastedLines
                reading={reading}
                replies={replies}
                reply={(id, reply) => change({ replies: { ...replies, [id]: reply } })}
              />
              <p class="aside">{t('web.paste.rules', { rules: reading.words })}</p>
            </>
          )}
          {(chosen || (hasOtherRules && !asksRules)) && (
            <Checkbox
              label={t('web.paste.keep_rules', { name: boardTitle(board) })}
              checked={chosen}
              onChange={(on) => change({ chosen: on })}
            />
          )}
          <RulesOffers offers={asksRules ? [] : (offers ?? [])} onPick={(rules) => closeAfter(run(rules))} />
        </>
      )}
    </Dialog>
  );
}
