import { signal } from '@preact/signals';
import type { Language, Sentence } from './engine/protocol';

/**
 * The message patterns from locales/ that the page uses. build-game.ts fills them in. The engine's sentences come
 * already translated.
 */
declare const CATALOGUES: Record<Language, Record<string, string | undefined>>;
const catalogues = CATALOGUES;

type Arguments = Record<string, string | number | Sentence>;

/** The language in use. `followSettings` keeps it up to date. */
export const language = signal<Language>('en');

/**
 * A message's `noun` argument is one of these, and picks one of the three words in a pattern such as
 * `<colour/digit/letter>`.
 */
const nouns: unknown[] = ['color', 'digit', 'letter'];

function expand(lang: Language, key: string, values: Arguments): string {
  const pattern = catalogues[lang][key];
  if (pattern === undefined) throw new Error(`No message ${key}`);
  const noun = Math.max(nouns.indexOf(values.noun), 0);
  const worded = pattern.replace(/<([^<>/]*)\/([^<>/]*)\/([^<>/]*)>/g, (_, ...words: string[]) => words[noun] ?? '');
  return worded.replace(/\{(.+?)\}/g, (_, placeholder: string) => {
    const [name = '', one, many] = placeholder.split('|');
    const value = values[name];
    if (value === undefined) throw new Error(`${key} lacks {${name}}`);
    if (one === undefined || many === undefined) return typeof value === 'object' ? value[lang] : String(value);
    return new Intl.PluralRules(lang).select(Number(value)) === 'one' ? one : many;
  });
}

/** Builds a message in both languages, for text that may still be on screen after the language is switched. */
export const sentence = (key: string, values: Arguments = {}): Sentence => ({
  en: expand('en', key, values),
  fr: expand('fr', key, values),
});

/** Builds a message in the language in use. */
export const t = (key: string, values: Arguments = {}): string => expand(language.value, key, values);

export const say = (...sentences: Sentence[]): string => sentences.map((words) => words[language.value]).join(' ');

/**
 * Formats a number. As in the engine's sentences, digits are not grouped, because 1,296 would look like an answer such
 * as 1,2.
 */
export function figure(value: number, decimals = 0, estimated = false): string {
  const format: Intl.NumberFormatOptions =
    value >= 1e9
      ? { notation: value >= 1e15 ? 'scientific' : 'compact', compactDisplay: 'long', maximumSignificantDigits: 2 }
      : { minimumFractionDigits: decimals, maximumFractionDigits: decimals, signDisplay: 'negative' };
  // The exact binary value is rounded, with halves going to the even digit, so that figures match the engine's
  // sentences.
  const writer = new Intl.NumberFormat(language.value, { ...format, roundingMode: 'halfEven', useGrouping: false });
  return (estimated || value >= 1e9 ? '≈' : '') + writer.format(value.toFixed(30) as `${number}`);
}
