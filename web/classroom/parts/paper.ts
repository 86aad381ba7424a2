import { useLayoutEffect } from 'preact/hooks';

/** While this component is shown, the browser's own Print gives `html` in place of the page. See styles/print.css. */
export function Paper({ html }: { html: string }): null {
  useLayoutEffect(() => {
    // An iframe would be cut off after its first printed page. A shadow tree is not, and also keeps its styles apart.
    const paper = Object.assign(document.createElement('div'), { className: 'paper' });
    paper.attachShadow({ mode: 'open' }).append(new DOMParser().parseFromString(html, 'text/html').documentElement);
    document.body.append(paper);
    // An @page rule has no effect inside a shadow tree, so the margins are copied to the outer document.
    const rules = Array.from(paper.shadowRoot?.styleSheets[0]?.cssRules ?? []);
    const margins = document.createElement('style');
    margins.textContent = rules.find((rule) => rule instanceof CSSPageRule)?.cssText ?? '';
    document.head.append(margins);
    return () => [paper, margins].forEach((added) => added.remove());
  }, [html]);
  return null;
}
