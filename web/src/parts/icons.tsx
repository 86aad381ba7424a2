import type { JSX } from 'preact';

/** The SVG path of each icon, drawn as strokes on a 24 by 24 grid. */
const paths = {
  play: 'M4 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M14 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M4 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0M14 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  assistant: 'M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5',
  puzzle: 'M4 11a7 7 0 1 0 14 0a7 7 0 1 0-14 0M16 16l5 5',
  scoring: 'M4 7l2 2 3-4M13 7h7M4 17l2 2 3-4M13 17h7',
  statistics: 'M6 20v-8M12 20V4M18 20V9',
  hint: 'M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20h4',
  erase: 'M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  fill: 'M3 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M10 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M17 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M3 18h18',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  undo: 'M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11H9',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4 13l5 5L20 6',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  sliders: 'M3 6h18M3 12h18M3 18h18M8 4v4M16 10v4M10 16v4',
  person: 'M8 7a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21a8 7 0 0 1 16 0',
  people: 'M4 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M14 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2 20a5 6 0 0 1 10 0a5 6 0 0 1 10 0',
  devil: 'M4 13a8 8 0 1 0 16 0a8 8 0 1 0-16 0M5 9L3 2l6 3.5M19 9l2-7l-6 3.5M8 11l2 1M16 11l-2 1M9 16q3 2 6 0',
  talk: 'M2 4h13v9H8l-4 3v-3H2zM18 9h4v9h-2v3l-4-3h-6v-2',
  cup: 'M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 15v6M8 21h8',
  robot: 'M5 8h14v12H5zM12 8V3M9 12v1M15 12v1M9 17h6M2 12v4M22 12v4',
  eye: 'M2 12q10-14 20 0q-10 14-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  back: 'M15 5l-7 7 7 7',
  light: 'M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1',
  dark: 'M20 14a8 8 0 1 1-10-10a7 7 0 0 0 10 10z',
};
export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** The button is disabled if this is undefined. */
  onClick: (() => void) | undefined;
}

export function IconButton({ icon, label, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} disabled={!onClick} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

interface ToolButtonProps extends IconButtonProps {
  /** A short form of the label, shown under the icon. */
  word?: string;
  /** Whether the tool is on, for a tool that toggles. */
  pressed?: boolean;
}

export function ToolButton({ icon, label, word = label, pressed, onClick }: ToolButtonProps): JSX.Element {
  return (
    <button class="tool" aria-label={label} title={label} aria-pressed={pressed} disabled={!onClick} onClick={onClick}>
      <Icon name={icon} />
      {word}
    </button>
  );
}
