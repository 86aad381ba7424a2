import { useLayoutEffect } from 'preact/hooks';

/** While this is shown, the browser's own Print gives that document in place of the page. See styles/print.css. */
export function Paper({ html }: { html: string }): null {
  useLayoutEffect(() => {
    // A frame would be cut at its first page. A shadow tree flows on, and keeps the two documents' styles apart.
    const paper = Object.assign(document.createElement('div'), { className: 'paper' });
    paper.attachShadow({ mode: 'open' }).append(new DOMParser().parseFromString(html, 'text/html').documentElement);
    document.body.append(paper);
    // The margins of a page count only in the outer document.
    const rules = Array.from(paper.shadowRoot?.styleSheets[0]?.cssRules ?? []);
    const margins = document.createElement('style');
    margins.textContent = rules.find((rule) => rule instanceof CSSPageRule)?.cssText ?? '';
    document.head.append(margins);
    return () => [paper, margins].forEach((added) => added.remove());
  }, [html]);
  return null;
}
