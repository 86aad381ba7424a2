// Pressing a button often replaces it or moves it. The second tap of a double tap would then land on a control that the
// player has not seen, so this module ignores that tap.

/** Two taps within this time and distance are a double tap. Most systems allow the same time for a double click. */
export const doubleTap = { ms: 500, pixels: 24 };

let isTouch = false;
interface Press {
  control: Element | null;
  x: number;
  y: number;
  /** The last time at which the pressed control was still at the place of the press. */
  time: number;
}
let last: Press | undefined;

function covers(control: Element, x: number, y: number): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left - 1 <= x && x <= right + 1 && top - 1 <= y && y <= bottom + 1;
}

/**
 * Keeps `press.time` current for as long as the control stays in place. The engine may take a while to reply, so a
 * double tap is timed from when the control goes, not from when it was pressed.
 */
function watch(press: Press, checksLeft = 100): void {
  if (press !== last || checksLeft === 0 || !press.control || !covers(press.control, press.x, press.y)) return;
  press.time = Date.now();
  setTimeout(watch, 50, press, checksLeft - 1);
}

function filterClick(event: MouseEvent): void {
  if (event.detail === 0 || !(event.target instanceof Element)) return; // the click did not come from a pointer
  const first = last;
  const [x, y, time] = [event.clientX, event.clientY, Date.now()];
  last = { control: event.target.closest('a, button, label, summary'), x, y, time };
  watch(last);
  if (!first?.control || first.control === last.control || covers(first.control, first.x, first.y)) return;
  // Every browser counts a mouse's clicks in `detail`, but not all of them count taps.
  const isSecond = isTouch
    ? time - first.time < doubleTap.ms && Math.hypot(x - first.x, y - first.y) < doubleTap.pixels
    : event.detail === 2;
  if (!isSecond) return;
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreDoubleTaps(): void {
  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'), { capture: true });
  addEventListener('click', filterClick, { capture: true });
}
