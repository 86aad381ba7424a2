// The heading of a pupil's check.

import { language, t } from '../../src/messages';
import type { Exercise, FunctionResult, Result } from '../engine/protocol';

export interface Summary {
  title: string;
  scope?: string;
}

const listed = (names: string[]): { names: string; count: number } => ({
  names: new Intl.ListFormat(language.value).format(names),
  count: names.length,
});

/** Praise always comes with what was tried, since the rest of the pupil's program may still be wrong. */
export function summaryOf({ functions, problems }: Result, exercise: Exercise): Summary {
  if (!functions.some(({ is_attempted }) => is_attempted)) return { title: t('classroom.summary.none') };
  const tasks = exercise.functions;
  const taskOf = ({ name }: FunctionResult): Exercise['functions'][number] | undefined =>
    tasks.find((task) => task.name === name);
  const hasGame = functions.some((it) => it.is_attempted && taskOf(it)?.is_played);
  const counted = functions.filter((it) =>
    taskOf(it)?.is_played ? hasGame : it.is_attempted || !taskOf(it)?.optional,
  );
  const having = (verdict: string): FunctionResult[] => counted.filter((it) => it.verdict === verdict);
  const [passed, count] = [having('pass').length, counted.length];
  const ending = problems.length > 0 ? '_with_error' : '';

  if (hasGame) {
    const unsure = having('unsure').map((it) => (taskOf(it)?.is_program ? t('classroom.summary.program') : it.name));
    const owed = Math.max(count, tasks.filter(({ optional }) => !optional).length);
    const isFaultless = passed + unsure.length === owed;
    const kind = isFaultless && unsure.length > 0 ? 'unsure' : 'all';
    return {
      title: t(`classroom.summary.game.${isFaultless ? kind : 'some'}${ending}`, { passed, count: owed }),
      ...(unsure.length > 0 && { scope: t('classroom.summary.unsure', listed(unsure)) }),
    };
  }
  // An error in the file may have hidden a game from the check.
  const toWrite = !ending && tasks.some(({ is_played }) => is_played) ? t('classroom.summary.no_game') : '';
  if (passed < count) return { title: t(`classroom.summary.some${ending}`, { passed, count }), scope: toWrite };
  const tried = listed(counted.map(({ name }) => name));
  return {
    title: t(`classroom.summary.all${ending}`, { count }),
    scope: toWrite ? `${t('classroom.summary.tried', tried)} ${toWrite}` : t('classroom.summary.scope', tried),
  };
}
