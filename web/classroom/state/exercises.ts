import { signal } from '@preact/signals';
import type { Hello } from '../../src/engine/protocol';
import { ask, askRules } from '../engine/client';
import type { Exercise, ExerciseList } from '../engine/protocol';

/** The exercises, the game's presets and their limits. No view is drawn before they have come. */
export const exerciseList = signal<(ExerciseList & { game: Hello }) | null>(null);

export async function fetchExercises(): Promise<void> {
  const [list, game] = await Promise.all([ask('exercises', {}), askRules()]);
  exerciseList.value = { ...list, game };
}

export function loadedExercises(): ExerciseList & { game: Hello } {
  if (!exerciseList.value) throw new Error('The exercises have not come yet.');
  return exerciseList.value;
}

export const exerciseNamed = (name: string | undefined): Exercise | undefined =>
  loadedExercises().exercises.find((exercise) => exercise.name === name);
