// Printed on both sides, no report may start on the back of another. Chromium and Firefox take `break-before: right`
// for a plain page break, so report.css stretches each report over whole leaves, and is told here how many it needs.

/** The margins of report.css leave 251 mm of Letter and more of A4. The rest is slack: too many leaves harm nobody. */
const shortPage = '240mm';

/** A browser breaks columns as it does pages, and columns can be counted. */
function pagesOf(report: HTMLElement): number {
  const columns = report.ownerDocument.createElement('div');
  columns.style.cssText = `columns: 1; column-fill: auto; column-gap: 0; height: ${shortPage}`;
  const copy = columns.appendChild(report.cloneNode(true) as HTMLElement);
  copy.style.padding = '0'; // as on paper
  report.before(columns);
  const pages = copy.getClientRects().length;
  columns.remove();
  return pages;
}

/** `shown` must be laid out at the width of paper. */
export function countLeaves(shown: Document): void {
  for (const report of shown.querySelectorAll<HTMLElement>('body > article')) {
    report.style.setProperty('--leaves', String(Math.ceil(pagesOf(report) / 2)));
  }
}
