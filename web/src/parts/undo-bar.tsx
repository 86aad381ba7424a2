import type { JSX } from 'preact';
import { focusMainButton } from '../board/keyboard';
import { say, t } from '../messages';
import { causeOf, actionError } from '../state/notices';
import { undoOffer, withdrawUndo } from '../state/undo';
import { IconButton } from './icons';

async function goBack(undo: () => unknown): Promise<void> {
  withdrawUndo();
  try {
    await undo();
  } catch (error) {
    actionError.value = causeOf(error);
  }
  focusMainButton();
}

/**
 * The bar that offers to undo the last action. It floats over the page, so that nothing moves under the player's
 * finger, and it is dismissed when its CSS animation ends.
 */
export function UndoBar(): JSX.Element {
  const offer = undoOffer.value;
  return (
    <div aria-live="polite">
      {offer && (
        <div class="undo-bar" key={offer} onAnimationEnd={withdrawUndo}>
          <p>{say(offer.done)}</p>
          <button onClick={() => void goBack(offer.undo)}>{t('web.go_back')}</button>
          <IconButton icon="close" label={t('web.close')} onClick={withdrawUndo} />
        </div>
      )}
    </div>
  );
}
