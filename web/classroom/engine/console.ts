// The request `run`, which src/classroom/console.hpp describes.

import type { Sentence } from '../../src/engine/protocol';

export type RunRequest = { code: string } | { line: string; waited: number } | Record<string, never>;

export interface Ending {
  is_error: boolean;
  words: Sentence[];
  /** The line of the error, and then those of the calls that led to it. */
  lines: number[];
}

export type RunReply = {
  /** Printed texts, and the seconds of the pauses between them. */
  output: (string | number)[];
} & ({ state: 'input' | 'hidden-input' | 'running' } | { state: 'ended'; ending: Ending });
