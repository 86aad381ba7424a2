import type { JSX } from 'preact';
import type { Board, Phrase, Sentence } from '../engine/protocol';
import { language } from '../messages';
import '../styles/explain.css';
import { Peg, Swatch } from './pegs';
import { symbolsOf } from './words';

/**
 * Draws the pegs that a phrase names. A single colour keeps its name beside a swatch, so that the sentence can still be
 * read aloud, unless its peg already shows that name.
 */
function NamedPegs({ board, text, pegs }: Phrase & { board: Board }): JSX.Element {
  const [color = 0] = pegs;
  if (pegs.length === 1 && symbolsOf(board)[color] !== text) {
    return (
      <span class="in-words">
        <Swatch board={board} color={color} />
        {text}
      </span>
    );
  }
  return (
    <span class="in-words" role="img" aria-label={text}>
      {pegs.map((each) => (
        <Peg board={board} color={each} />
      ))}
    </span>
  );
}

const opening = /[(«"]\u00a0?$/;
const closing = /^(\u00a0?[.,;:!?)»"])+/;

/**
 * Shows one of the engine's sentences, and draws the pegs that it names. Punctuation next to pegs is kept on the same
 * line as they are.
 */
export function SentenceWithPegs({ board, words }: { board: Board; words: Sentence }): JSX.Element {
  const phrases = words.phrases?.[language.value] ?? [{ text: words[language.value], pegs: [] }];
  const hasPegs = (i: number): boolean => Boolean(phrases[i]?.pegs.length);
  const texts = phrases.map(({ text }, i) => {
    if (hasPegs(i)) return { first: '', middle: '', last: '' };
    const first = (hasPegs(i - 1) && closing.exec(text)?.[0]) || '';
    const last = (hasPegs(i + 1) && opening.exec(text.slice(first.length))?.[0]) || '';
    return { first, middle: text.slice(first.length, text.length - last.length), last };
  });
  return (
    <span>
      {phrases.map((phrase, i) =>
        hasPegs(i) ? (
          <span class="punctuated">
            {texts[i - 1]?.last}
            <NamedPegs board={board} {...phrase} />
            {texts[i + 1]?.first}
          </span>
        ) : (
          texts[i]?.middle
        ),
      )}
    </span>
  );
}
