import type { ComponentChildren, JSX } from 'preact';
import '../styles/choices.css';

export interface Choice {
  name: string;
  title: string;
  detail: string;
  picture: ComponentChildren;
  disabled?: boolean;
}

interface ChoicesProps {
  label: string;
  value: string;
  choices: Choice[];
  onChange: (name: string) => void;
}

/**
 * Radio buttons drawn as pictures. On a screen too narrow for each one's details, only those of the chosen one are
 * shown, under the group.
 */
export function Choices({ label, value, choices, onChange }: ChoicesProps): JSX.Element {
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      <div>
        {choices.map(({ name, title, detail, picture, disabled }) => (
          <label>
            <input
              type="radio"
              name={label}
              checked={name === value}
              disabled={disabled}
              onChange={onChange.bind(null, name)}
            />
            <span class="picture">{picture}</span>
            <b>{title}</b> <small>{detail}</small>
          </label>
        ))}
      </div>
      <p aria-hidden="true">{choices.find(({ name }) => name === value)?.detail}</p>
    </fieldset>
  );
}
