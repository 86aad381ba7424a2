import type { Locator } from '@playwright/test';

/** Empties a field and types in it key by key, as a person does. A line's end is Enter, and `\b` is Backspace. */
export async function retype(field: Locator, text: string) {
  await field.press('ControlOrMeta+a');
  for (const keys of text.split('\b')) {
    await field.press('Backspace');
    await field.pressSequentially(keys);
  }
}

/** Pastes from the clipboard over all that a field holds. */
export async function pasteOver(field: Locator, text: string) {
  await field.page().context().grantPermissions(['clipboard-write']);
  await field.press('ControlOrMeta+a');
  await field.evaluate((_, copied) => navigator.clipboard.writeText(copied), text);
  await field.press('ControlOrMeta+v');
}
