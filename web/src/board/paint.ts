import type { Board } from '../engine/protocol';
import { folded } from './words';

/** For each hue, in the library's order, the CSS colours of its tones -2, -1, 1 and 2, from darkest to lightest. */
const tones = [
  '#0b1450 #16338f #79adf5 #c2dcff', // blue
  '#520b0b #8b1414 #f56a62 #ffa39b', // red
  '#06290f #0e4f24 #62cc70 #b6f0b8', // green
  '#d9d2b8 #dcdcd8 #ffffff #fffbd9', // white
  '#9e8a0a #c9ab0c #fcee8c #fffac9', // yellow
  '#9c4a00 #c9620a #ffb56b #ffd9b0', // orange
  '#2f0f52 #54208a #b585e8 #dcc4f7', // purple
  '#b82a72 #e35f9f #fdd3e6 #fff0f6', // pink
  '#38210c #5c3817 #b98552 #dcb78f', // brown
  '#101426 #000000 #42454d #3b332e', // black
  '#55595f #74787e #cbced2 #e3e5e8', // grey
  '#0b6f78 #16a0ad #a0f0f7 #d8fbfd', // cyan
];

/** Common English and French colour names that CSS does not know. */
const otherNames = new Map(
  Object.entries({
    amber: '#ffbf00',
    ambre: '#ffbf00',
    argent: 'silver',
    bordeaux: '#6d071a',
    bronze: '#b0793a',
    ciel: 'skyblue',
    citron: '#f7f03c',
    copper: '#b87333',
    corail: 'coral',
    cuivre: '#b87333',
    dore: 'gold',
    emerald: '#1fae6a',
    emeraude: '#1fae6a',
    ivoire: 'ivory',
    kaki: '#8b864e',
    lavande: 'lavender',
    lilac: '#c8a2c8',
    lilas: '#c8a2c8',
    marine: 'navy',
    mauve: '#d473d4',
    ocre: '#cc7722',
    or: 'gold',
    pourpre: '#9e0e40',
    saumon: 'salmon',
  }),
);

/** Words that CSS takes for colours, though a player would not. */
const keywords = /^(background|canvas|currentcolor|field|highlight|mark|menu|scrollbar|transparent|window)$/;

let canvas: CanvasRenderingContext2D | null | undefined;

/**
 * Converts a CSS colour name to `#rrggbb`, or returns undefined if it is not one. A canvas does the work: it knows
 * every CSS name, and ignores anything else.
 */
function colorNamed(name: string): string | undefined {
  if (!/^([a-z]{3,}|#[\da-f]{3}|#[\da-f]{6})$/.test(name) || keywords.test(name)) return undefined;
  canvas ??= document.createElement('canvas').getContext('2d');
  if (!canvas) return undefined;
  canvas.fillStyle = 'transparent';
  canvas.fillStyle = name;
  return canvas.fillStyle.startsWith('#') ? canvas.fillStyle : undefined;
}

function isDark(color: string): boolean {
  const channel = (place: number): number => (parseInt(color.slice(place, place + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) < 0.2;
}

export interface Paint {
  /** The CSS class of the hue that the library chose. */
  hue: string;
  /** A style that overrides the hue, for a colour whose name says what it should look like. */
  style?: Record<string, string>;
  isColorName: boolean;
}

export function paintOf(board: Board, color: number): Paint {
  const shade = board.shades[color];
  const name = folded(board.rules.palette[color] ?? '').replace(/[-_ ]/g, '');
  const hue = `hue-${String(shade?.hue ?? board.hues[color])}`;
  // The library's shade is preferred to the CSS name, because CSS's dark grey and dark orange look like the plain ones.
  const own = shade
    ? tones[shade.hue]?.split(' ')[[-2, -1, 1, 2].indexOf(shade.tone)]
    : colorNamed(otherNames.get(name) ?? name);
  if (!own) return { hue, isColorName: Boolean(shade) };
  return { hue, style: { '--hue': own, '--symbol': isDark(own) ? '#fff' : '#20160c' }, isColorName: true };
}
