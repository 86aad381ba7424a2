import { effect, signal } from '@preact/signals';
import type { Language } from '../engine/protocol';
import { language } from '../messages';
import { isFlag, oneOf, shaped } from './storage';
import { Stored } from './stored';

/** The player's settings. A null language or theme follows the browser's preference. */
interface Settings {
  language: Language | null;
  theme: 'light' | 'dark' | null;
  warn: boolean;
}

export const settings = new Stored(
  'settings',
  shaped<Settings>({ language: oneOf('en', 'fr', null), theme: oneOf('light', 'dark', null), warn: isFlag }),
  { language: null, theme: null, warn: false },
);

export function changeSettings(change: Partial<Settings>): void {
  settings.update((latest) => ({ ...latest, ...change }));
}

const isSystemDark = signal(false);

export const theme = (): 'light' | 'dark' => settings.value.theme ?? (isSystemDark.value ? 'dark' : 'light');

/** Keeps the page in the language and the theme that are chosen. */
export function followSettings(): void {
  const browserLanguage = navigator.languages.find((tag) => /^(en|fr)\b/.test(tag))?.startsWith('fr') ? 'fr' : 'en';
  const darkSystem = matchMedia('(prefers-color-scheme: dark)');
  isSystemDark.value = darkSystem.matches;
  darkSystem.onchange = () => (isSystemDark.value = darkSystem.matches);
  effect(() => {
    document.documentElement.lang = language.value = settings.value.language ?? browserLanguage;
    document.documentElement.dataset.theme = theme();
  });
}
