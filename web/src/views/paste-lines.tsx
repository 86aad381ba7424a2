import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Answer, SmallCode } from '../board/pegs';
import { codeText } from '../board/words';
import type { Board, BoardReading, Question, ReadLine } from '../engine/protocol';
import { say, t } from '../messages';
import { IconButton } from '../parts/icons';
import '../styles/paste.css';

/** Records the reply to a question, or the row to read in place of a line. An empty reply withdraws the earlier one. */
type Reply = (id: string, reply: string) => void;

interface TypedReplyProps {
  label: string;
  start: string;
  onReply: (typed: string) => void;
  /** Set for a field that the user opened. The field then takes the focus, and calls this once its reply is given. */
  onDone?: () => void;
}

/**
 * A text field for a reply. Enter sends this reply, and does not submit the dialog. Leaving the field also sends it, so
 * that pressing Apply does not lose it.
 */
function TypedReply({ label, start, onReply, onDone }: TypedReplyProps): JSX.Element {
  const typed = useSignal(start);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => onDone && field.current?.focus(), []);
  const give = (): void => {
    onReply(typed.value);
    onDone?.();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    give();
  };
  return (
    <div class="typed-reply">
      <label class="field">
        {label}
        <input
          ref={field}
          value={typed.value}
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => (typed.value = event.currentTarget.value)}
          onChange={() => onReply(typed.value)}
          onKeyDown={onKeyDown}
        />
      </label>
      <button type="button" onClick={give}>
        {t('web.paste.reply')}
      </button>
    </div>
  );
}

function QuestionFields({ question, given, reply }: { question: Question; given: string; reply: Reply }): JSX.Element {
  const { id, words, choices, typing } = question;
  const isChoice = choices.some((choice) => choice.reply === given);
  return (
    <fieldset class={`question ${question.reply === null ? 'open' : ''}`}>
      <legend>{say(words)}</legend>
      {choices.map((choice) => (
        <button type="button" aria-pressed={choice.reply === question.reply} onClick={() => reply(id, choice.reply)}>
          {say(choice.words)}
        </button>
      ))}
      {typing && <TypedReply label={say(typing)} start={isChoice ? '' : given} onReply={reply.bind(null, id)} />}
      {question.reply === null && given !== '' && !isChoice && <p role="alert">{t('web.paste.bad_reply')}</p>}
    </fieldset>
  );
}

interface LineProps {
  board: Board;
  line: ReadLine;
  questions: Question[];
  replies: Record<string, string>;
  reply: Reply;
}

function PastedLine({ board, line, questions, replies, reply }: LineProps): JSX.Element {
  const { id, text, use, guess, feedback } = line;
  const isEditing = useSignal(false);
  const edit = (typed: string): void => {
    isEditing.value = false;
    reply(id, typed);
  };
  const isAskedAgain = questions.some((question) => question.id === id);
  return (
    <li class={`pasted ${use}`}>
      <span class="as-pasted">{text}</span>
      <span class="as-read">
        {guess ? <SmallCode board={board} pegs={guess.pegs} /> : t(`web.paste.${use}`)}
        {feedback && <Answer board={board} feedback={feedback} />}
        {guess && (feedback ? <span class="unseen">{say(feedback.words)}</span> : '?')}
      </span>
      <IconButton
        icon="pencil"
        label={t('web.paste.edit', { text })}
        onClick={() => (isEditing.value = !isEditing.value)}
      />
      {isEditing.value && !isAskedAgain && (
        <div class="question">
          <TypedReply
            label={t('web.paste.retype')}
            start={guess ? `${codeText(board, guess)}=${feedback?.text ?? ''}` : ''}
            onReply={reply.bind(null, id)}
            onDone={() => (isEditing.value = false)}
          />
          <button type="button" onClick={() => edit(replies[id] ? '' : 'out')}>
            {t(replies[id] ? 'web.paste.restore' : 'web.paste.leave_out')}
          </button>
        </div>
      )}
      {questions.map((question) => (
        <QuestionFields key={question.id} question={question} given={replies[question.id] ?? ''} reply={reply} />
      ))}
    </li>
  );
}

/** Shows each line of a pasted text beside the row that it became, with the questions that it raises. */
export function PastedLines({
  reading: { board, lines, questions },
  ...replying
}: { reading: BoardReading } & Pick<LineProps, 'replies' | 'reply'>): JSX.Element {
  return (
    <ol class="pasted-lines" aria-label={t('web.paste.lines')} data-preset={board.rules.preset}>
      {lines.map((line, i) => (
        <PastedLine
          key={[line.id, i].join()}
          board={board}
          line={line}
          questions={questions.filter((question) => question.line === i + 1)}
          {...replying}
        />
      ))}
    </ol>
  );
}
