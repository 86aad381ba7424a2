import type { AskedRules } from '../engine/protocol';
import { isCount, isObject, isText, oneOf, optional, orNull, shaped } from './storage';
import { Stored } from './stored';

export type Role = 'secret' | 'guess';

interface ScoringState {
  /**
   * The rules of the Scoring view. They are null, which means those of the current game, until the player does
   * something in the view.
   */
  rules: AskedRules | null;
  /**
   * The index of the step being shown. It applies only while the feedback rule and the two codes still match `subject`.
   */
  step: number;
  subject: string;
  /** Which of the two codes takes the next peg. */
  edited?: Role | undefined;
}

export const scoringState = new Stored<ScoringState>(
  'scoring',
  shaped<ScoringState>({
    rules: orNull(isObject),
    step: isCount,
    subject: isText,
    edited: optional(oneOf('secret', 'guess')),
  }),
  { rules: null, step: 0, subject: '' },
);

export function changeScoring(change: Partial<ScoringState>): void {
  scoringState.update((latest) => ({ ...latest, ...change }));
}
