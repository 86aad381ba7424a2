import type { JSX } from 'preact';
import { t } from '../../src/messages';
import { Select } from '../../src/parts/fields';
import type { Exercise } from '../engine/protocol';
import { loadedExercises } from '../state/exercises';
import type { Changes } from '../state/variant';

const upTo = (highest: number, lowest: number): string[] =>
  Array.from({ length: highest - lowest + 1 }, (_, i) => String(lowest + i));

interface ChangesProps {
  /** The fields that rename functions are shown only once an exercise is chosen. */
  exercise: Exercise | undefined;
  changes: Changes;
  onChange: (changes: Changes) => void;
}

/** The fields that say how the exercise was changed. */
export function ChangesFields({ exercise, changes, onChange }: ChangesProps): JSX.Element {
  const { limits, game } = loadedExercises();
  const choice = (field: 'pegs' | 'colors' | 'seconds', choices: string[]): JSX.Element => (
    <Select
      label={t(`classroom.field.${field}`)}
      value={changes[field]}
      choices={[...new Set(['', ...choices, changes[field]])]} // a class from the terminal may have any value
      describe={(value) => value || t('classroom.unchanged')}
      onChange={(value) => onChange({ ...changes, [field]: value })}
    />
  );
  const text = (label: string, value: string, example: string, change: (typed: string) => object): JSX.Element => (
    <label class="field" key={example}>
      {label}
      <input
        value={value}
        placeholder={example}
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onChange({ ...changes, ...change(currentTarget.value) })}
      />
    </label>
  );
  return (
    <>
      {choice('pegs', upTo(limits.pegs, 1))}
      {choice('colors', upTo(game.limits.colors, 2))}
      {text(t('web.field.palette'), changes.palette, t('web.field.palette_example'), (palette) => ({ palette }))}
      {choice('seconds', ['1', '2', '10', '30'])}
      {exercise?.functions
        .filter(({ is_program }) => !is_program)
        .map(({ name }) =>
          text(t('classroom.field.name', { name }), changes.names[name] ?? '', name, (theirs) => ({
            names: { ...changes.names, [name]: theirs },
          })),
        )}
    </>
  );
}
