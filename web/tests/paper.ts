// Helpers that read what a page prints.

import { execFileSync } from 'node:child_process';
import { expect, type Page } from '@playwright/test';

/** The words on each page of a PDF. */
export const pagesIn = (pdf: Buffer) =>
  execFileSync('pdftotext', ['-', '-'], { input: pdf, encoding: 'utf8' })
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' ').trim());

/** Prints as Ctrl+P does, and returns each page's words. `withHeader` adds the browser's header and footer. */
export const printedPages = async (page: Page, format = 'A4', withHeader = false) =>
  pagesIn(await page.pdf({ format, displayHeaderFooter: withHeader }));

export async function pagesOf(page: Page, html: string, format = 'A4') {
  const other = await page.context().newPage();
  await other.setContent(html);
  return printedPages(other, format).finally(() => other.close());
}

/** Presses a button, and gives the document that it sends to the printer and the page's title at that moment. */
export async function sentToPrinter(page: Page, button: string) {
  await page.evaluate(() => {
    Object.assign(window, { sent: null });
    const watch = ({ target }: Event) => {
      const frame = (target as HTMLIFrameElement).contentWindow as Window;
      frame.print = () => {
        const html = `<!doctype html>${frame.document.documentElement.outerHTML}`;
        Object.assign(window, { sent: { html, title: document.title } });
        frame.dispatchEvent(new Event('afterprint'));
      };
    };
    document.addEventListener('load', watch, { capture: true, once: true });
  });
  await page.getByRole('button', { name: button }).click();
  await expect.poll(() => page.evaluate('sent')).not.toBeNull();
  return page.evaluate<{ html: string; title: string }>('sent');
}
