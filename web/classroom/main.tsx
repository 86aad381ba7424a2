import { effect } from '@preact/signals';
import { render } from 'preact';
import { sentence } from '../src/messages';
import { ignoreDoubleTaps } from '../src/parts/double-tap';
import { followHistory } from '../src/state/back';
import { notify } from '../src/state/notices';
import { followSettings } from '../src/state/settings';
import { withdrawUndo } from '../src/state/undo';
import { App } from './app';
import { python } from './engine/client';
import { followGraderFailures } from './state/class';
import { fetchExercises } from './state/exercises';
import { loadSavedWork } from './state/pupil';
import { followAddress } from './state/review';
import { followSaving } from './state/saving';
import './styles/index.css';

const cannotStart = (): void => notify(sentence('classroom.cannot_start'));
const draw = (): void => render(<App ending={location.hash} />, document.body);

followSettings();
followHistory();
ignoreDoubleTaps();
followAddress();
followGraderFailures();
followSaving();
loadSavedWork();

// This script comes before the page's megabytes of data, so that a slow connection shows something at once.
draw();
addEventListener('hashchange', () => {
  withdrawUndo();
  draw();
});
addEventListener('DOMContentLoaded', () => void fetchExercises().catch(cannotStart));
effect(() => {
  document.documentElement.dataset.python = python.value;
  if (python.value === 'unavailable') queueMicrotask(cannotStart);
});
