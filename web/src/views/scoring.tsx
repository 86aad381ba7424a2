import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dock } from '../board/dock';
import type { Draft } from '../board/draft';
import { isCharacter } from '../board/typed-line';
import { Answer, KeyPeg, Legend, marksEachPeg } from '../board/pegs';
import { BoardFrame } from '../board/rows';
import { DraftHoles, Tray } from '../board/tray';
import { boardTitle } from '../board/words';
import { ask, Refusal } from '../engine/client';
import type { AskedRules, Board, ScoringStep } from '../engine/protocol';
import { say, sentence, t } from '../messages';
import { RulesButton } from '../parts/rules-form';
import { FailedWork, useProblem, useScopedState, useWork } from '../parts/work';
import { useDraft, type DraftOptions } from '../state/drafts';
import { changeScoring, scoringState, type Role } from '../state/scoring';

const roles = ['secret', 'guess'] as const;

/**
 * The codes shown at first. They are chosen to show a well-placed peg, a misplaced peg and a surplus copy of a colour.
 */
const examples = { secret: [0, 1, 2, 1, 4], guess: [2, 1, 2, 0, 1] };

const exampleOf = ({ rules }: Board, role: Role): number[] =>
  Array.from({ length: rules.pegs }, (_, i) => (examples[role][i] ?? i) % rules.palette.length);

async function changeRules(rules: AskedRules): Promise<void> {
  changeScoring({ rules: (await ask('board', { rules })).board.rules });
}

function useSteps({ rules }: Board, secret: number[] | null, guess: number[] | null): ScoringStep[] {
  const [steps, setSteps] = useScopedState<ScoringStep[]>(rules, secret, guess);
  useWork([rules, secret, guess], async () => {
    if (secret && guess) setSteps((await ask('score', { rules, secret, guess })).steps);
  });
  return steps ?? [];
}

/**
 * Whether a key should start the other code: the typed code is already whole, the key cannot extend it, and it could
 * begin a code.
 */
function startsAnother({ line }: Draft, key: string): boolean {
  const isWrong = (text: string): boolean => line.read({ text, entered: '' }).state === 'wrong';
  const isWhole = line.reading?.state === 'whole' && !line.isEntered;
  return isWhole && isCharacter(key) && isWrong(line.text + key) && !isWrong(key);
}

interface Pair extends Record<Role, Draft> {
  choose: (role: Role) => void;
  rowFor: (key: string | null) => Draft;
}

/**
 * The drafts of the secret and the guess. Input alternates between them: once one is whole, the next peg starts the
 * other.
 */
function usePair(board: Board, keep: (edited: Role) => void): Pair {
  const edited = (): Role => scoringState.value.edited ?? 'secret';
  const other = (): Role => (edited() === 'secret' ? 'guess' : 'secret');
  const moveOn = (role: Role): void => {
    const isDone = drafts[role].code !== null && drafts[role].cursor >= board.rules.pegs;
    if (role === edited()) drafts[other()].settle();
    keep(role === edited() && isDone ? other() : edited());
    drafts[edited()].rewind();
  };
  const optionsOf = (role: Role): DraftOptions => ({ start: exampleOf(board, role), onChange: () => moveOn(role) });
  const drafts: Record<Role, Draft> = {
    secret: useDraft('scoring secret', board, optionsOf('secret')),
    guess: useDraft('scoring guess', board, optionsOf('guess')),
  };
  const choose = (role: Role): void => {
    const here = drafts[edited()];
    if ((role !== edited() || here.code) && !here.settle()) return;
    drafts[role].settle();
    drafts[role].rewind();
    keep(role);
  };
  // Typing may run on from one code into the other. If Enter comes before the second is whole, its keys are moved back
  // to the first, which is then refused as too long.
  const rowFor = (key: string | null): Draft => {
    const [here, there] = [drafts[edited()], drafts[other()]];
    if (key === null && here.line.reading?.state === 'whole') choose(other());
    if (key === null) return drafts[edited()];
    const goesOn = startsAnother(here, key);
    const isTooLong = key === 'Enter' && here.line.reading?.state !== 'whole';
    const goesBack = there.line.reading && (isTooLong || (key === 'Backspace' && !here.line.reading));
    if (goesOn && there.code) there.set(there.code);
    if (goesBack) there.line.type(here.line.text);
    if (goesBack) here.line.clear();
    if (goesOn || goesBack) keep(other());
    else if (isCharacter(key)) keep(edited());
    return drafts[edited()];
  };
  return { ...drafts, choose, rowFor };
}

function Walkthrough({ board, ofGame }: { board: Board; ofGame: Board }): JSX.Element {
  const { rules } = board;
  const edited = scoringState.value.edited ?? 'secret';
  // Any pair can be scored, even one that a game would refuse for its repeats.
  const anyPair = { ...board, rules: { ...rules, repeats: 'both' } };
  const drafts = usePair(anyPair, (role) => changeScoring({ rules, edited: role }));
  const steps = useSteps(anyPair, drafts.secret.code, drafts.guess.code);
  const subject = JSON.stringify([rules.feedback, drafts.secret.pegs, drafts.guess.pegs]);
  const shown =
    scoringState.value.subject === subject ? Math.min(scoringState.value.step, Math.max(steps.length - 1, 0)) : 0;
  const show = (step: number): void => changeScoring({ rules, subject, step });
  const problem = useProblem(subject);

  const step = steps[shown];
  const isLast = shown + 1 === steps.length;
  const unfinished = (): void => problem.show(sentence('web.unfinished'));
  const submit = (): void => {
    const isGuessNext = edited === 'secret' && drafts.secret.line.reading !== null && !drafts.guess.line.reading;
    const isTyped = roles.some((role) => drafts[role].line.reading);
    for (const role of roles) drafts[role].settle();
    if (isTyped) changeScoring({ edited: isGuessNext ? 'guess' : 'secret' });
    if (isGuessNext) return;
    if (!drafts.secret.code || !drafts.guess.code) unfinished();
    else show(isLast ? 0 : shown + 1);
  };
  const holeClass = (role: Role, peg: number): string =>
    `${step?.[role][peg] === null ? 'crossed' : ''} ${step?.peg === peg + 1 && role === 'guess' ? 'read' : ''}`;
  const notes = !problem.words && (
    <p class={`note step ${isLast ? 'hint' : ''}`}>
      {step && shown > 0 ? say(step.words) : t('web.scoring_start')}
      {step && isLast && <b> {t('web.final_answer', { answer: step.feedback.text, words: step.feedback.words })}</b>}
    </p>
  );
  return (
    <>
      <BoardFrame board={board} height={4}>
        <div class="lines">
          {roles.map((role) => (
            <div
              class={`line labelled ${role === edited && shown === 0 ? 'active' : ''}`}
              role="group"
              aria-label={t(`score.${role}`)}
              onClick={() => drafts.choose(role)}
            >
              <span class="label">{t(`score.${role}`)}</span>
              <DraftHoles
                board={board}
                draft={drafts[role]}
                holeClass={holeClass.bind(null, role)}
                badge={(peg) =>
                  role === 'guess' && marksEachPeg(board) && <KeyPeg mark={step?.feedback.keys[peg] ?? 0} />
                }
              />
              {role === 'guess' && <Answer board={board} feedback={step?.feedback} unfinished={!isLast} />}
            </div>
          ))}
        </div>
        <Dock notes={notes} problem={problem.words}>
          <Tray
            board={board}
            draft={drafts[edited]}
            previous={edited === 'guess' ? (drafts.secret.code ?? undefined) : undefined}
            action={t(isLast ? 'web.restart' : 'web.next_step')}
            rowFor={drafts.rowFor}
            onSubmit={submit}
            onUnfinished={unfinished}
          />
        </Dock>
      </BoardFrame>
      <div class="side">
        <div class="actions">
          <RulesButton board={board} apply={changeRules} />
          {JSON.stringify(rules) !== JSON.stringify(ofGame.rules) && (
            <button onClick={() => changeScoring({ rules: null })}>{t('web.rules_of_game')}</button>
          )}
        </div>
        <Legend board={board} />
        <section class="card">
          <h2>{t('web.steps')}</h2>
          <ol class="steps">
            {steps.map(({ words, peg }, i) => (
              <li class={peg === null ? 'pass' : ''}>
                <button aria-current={i === shown && 'step'} onClick={() => show(i)}>
                  {say(words)}
                </button>
              </li>
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}

/** The view that explains scoring step by step. It starts with the rules of the current game. */
export function Scoring({ ofGame }: { ofGame: Board }): JSX.Element {
  const { rules } = scoringState.value;
  const chosen = useSignal<Board | null>(null);
  const failure = useWork(rules, async () => {
    try {
      chosen.value = rules && (await ask('board', { rules })).board;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      scoringState.setAside();
    }
  });
  const board = !rules || JSON.stringify(rules) === JSON.stringify(ofGame.rules) ? ofGame : chosen.value;
  return (
    <div class="layout">
      <div class="intro">
        <h1>
          {t('web.scoring_title')} {board && <span class="tag">{boardTitle(board)}</span>}
        </h1>
        <p>{t('web.scoring_text')}</p>
      </div>
      <FailedWork failure={failure} />
      {board && !failure && <Walkthrough board={board} ofGame={ofGame} />}
    </div>
  );
}
