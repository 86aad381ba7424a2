import { signal } from '@preact/signals';
import type { Language, Sentence } from './engine/protocol';

/** The patterns of locales/ that the page uses; build.ts puts them here. The engine sends its own sentences. */
declare const CATALOGUES: Record<Language, Record<string, string | undefined>>;
const catalogues = CATALOGUES;

type Arguments = Record<string, string | number | Sentence>;

/** It follows the settings. */
export const language = signal<Language>('en');

/** The argument `noun` picks a word of `<colour/digit/letter>`. */
const nouns: unknown[] = ['color', 'digit', 'letter'];

function expand(tongue: Language, key: string, values: Arguments): string {
  const pattern = catalogues[tongue][key];
  if (pattern === undefined) throw new Error(`No message ${key}`);
  const noun = Math.max(nouns.indexOf(values.noun), 0);
  const worded = pattern.replace(/<([^<>/]*)\/([^<>/]*)\/([^<>/]*)>/g, (_, ...words: string[]) => words[noun] ?? '');
  return worded.replace(/\{(.+?)\}/g, (_, placeholder: string) => {
    const [name = '', one, many] = placeholder.split('|');
    const value = values[name];
    if (value === undefined) throw new Error(`${key} lacks {${name}}`);
    if (one === undefined || many === undefined) return typeof value === 'object' ? value[tongue] : String(value);
    return new Intl.PluralRules(tongue).select(Number(value)) === 'one' ? one : many;
  });
}

/** A message in both languages, for one that may outlast a switch. */
export const sentence = (key: string, values: Arguments = {}): Sentence => ({
  en: expand('en', key, values),
  fr: expand('fr', key, values),
});

/** A message in the language in use. */
export const t = (key: string, values: Arguments = {}): string => expand(language.value, key, values);

export const say = (...sentences: Sentence[]): string => sentences.map((words) => words[language.value]).join(' ');

/** Its digits are not grouped, as in the engine's sentences: beside the answer 1,2, nobody should read 1,296. */
export function figure(value: number, decimals = 0, estimated = false): string {
  const format: Intl.NumberFormatOptions =
    value >= 1e9
      ? { notation: value >= 1e15 ? 'scientific' : 'compact', compactDisplay: 'long', maximumSignificantDigits: 2 }
      : { minimumFractionDigits: decimals, maximumFractionDigits: decimals, signDisplay: 'negative' };
  // As in the engine's sentences: the exact value is rounded, and a half goes to the even digit.
  const writer = new Intl.NumberFormat(language.value, { ...format, roundingMode: 'halfEven', useGrouping: false });
  return (estimated || value >= 1e9 ? '≈' : '') + writer.format(value.toFixed(30) as `${number}`);
}
