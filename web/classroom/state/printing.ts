// Prints reports and worksheets. In double-sided printing, no report may start on the back of another. Chromium and
// Firefox treat `break-before: right` as a plain page break, so report.css stretches each report over whole leaves of
// paper, and this module tells it how many each needs.

/** The margins of report.css leave 251 mm on Letter paper, and more on A4. Assuming less at worst wastes a leaf. */
const shortPage = '240mm';

/** Counts a report's printed pages by laying it out in columns of a page's height, which break as pages do. */
function pagesOf(report: HTMLElement): number {
  const columns = report.ownerDocument.createElement('div');
  columns.style.cssText = `columns: 1; column-fill: auto; column-gap: 0; height: ${shortPage}`;
  const copy = columns.appendChild(report.cloneNode(true) as HTMLElement);
  copy.style.padding = '0'; // a printed report has no padding
  report.before(columns);
  const pages = copy.getClientRects().length;
  columns.remove();
  return pages;
}

/** Tells report.css how many leaves of paper each report needs. The document must be laid out at the width of paper. */
function countLeaves(shown: Document): void {
  for (const report of shown.querySelectorAll<HTMLElement>('body > article')) {
    report.style.setProperty('--leaves', String(Math.ceil(pagesOf(report) / 2)));
  }
}

/** The sandbox of a frame that shows a report or a worksheet. It allows printing, but no script. */
export const frameSandbox = 'allow-same-origin allow-modals';

export function print(html: string): void {
  document.querySelector('.printed')?.remove();
  const frame = Object.assign(document.createElement('iframe'), { className: 'printed', srcdoc: html });
  frame.setAttribute('sandbox', frameSandbox);
  frame.onload = () => {
    const shown = frame.contentWindow;
    if (!shown) return;
    countLeaves(shown.document);
    // Chromium names a PDF after the outer page, so a key would be saved over its puzzles.
    const { title } = document;
    document.title = shown.document.title;
    shown.onafterprint = () => (document.title = title);
    shown.print();
  };
  document.body.append(frame);
}
