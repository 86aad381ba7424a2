import { isText, mapOf, shaped } from '../../src/state/storage';
import type { Variant } from '../engine/protocol';

/** The fields that say how the exercise was changed, as typed. An empty one changes nothing. */
export interface Changes {
  pegs: string;
  colors: string;
  palette: string;
  seconds: string;
  names: Record<string, string>;
}

export const noChanges: Changes = { pegs: '', colors: '', palette: '', seconds: '', names: {} };

export const areChanges = shaped<Changes>({
  pegs: isText,
  colors: isText,
  palette: isText,
  seconds: isText,
  names: mapOf(isText),
});

export const changesOf = ({ pegs, colors, palette = '', seconds, names = {} }: Variant): Changes => ({
  pegs: String(pegs ?? ''),
  colors: String(colors ?? ''),
  palette,
  seconds: String(seconds ?? ''),
  names,
});

export function variantOf({ pegs, colors, palette, seconds, names }: Changes): Variant {
  const renamed = Object.entries(names).flatMap(([name, theirs]) => (theirs.trim() ? [[name, theirs.trim()]] : []));
  return {
    ...(pegs && { pegs: Number(pegs) }),
    ...(colors && { colors: Number(colors) }),
    ...(palette.trim() && { palette }),
    ...(seconds && { seconds: Number(seconds) }),
    ...(renamed.length > 0 && { names: Object.fromEntries(renamed) as Record<string, string> }),
  };
}
