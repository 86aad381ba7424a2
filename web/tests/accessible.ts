import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** The view has no axe violation, and does not scroll sideways. */
export async function expectAccessible({ page }: { page: Page }, view: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ iframes: false, resultTypes: ['violations'] }).then((results) => results.violations)",
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, view).toEqual([]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect.soft(overflow, `${view} scrolls sideways`).toBe(0);
}
