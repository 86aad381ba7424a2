// The program that the pupil is playing. It outlives the view, so that a visit to another tab leaves it as it was.

import { signal } from '@preact/signals';
import { say, sentence } from '../../src/messages';
import { announce, causeOf } from '../../src/state/notices';
import { askConsole, interruptConsole } from '../engine/client';
import type { Ending, RunReply, RunRequest } from '../engine/console';
import { Screen } from './screen';

const mostSpokenCharacters = 1000;

export class Run {
  readonly screen = new Screen();
  /** Counts the changes of the screen. */
  readonly drawn = signal(0);
  /** The state is `running` while the engine works, and `pausing` during a `time.sleep`. */
  readonly state = signal<RunReply['state'] | 'pausing'>('running');
  readonly ending = signal<Ending | null>(null);
  /** What is in the input line. */
  readonly draft = signal('');
  /** Whether the view has yet to move the focus to the console. */
  isNew = true;
  /** Lines that were entered before the program asked for them. */
  private readonly typed: string[] = [];
  private onLine: (() => void) | undefined;
  private unspoken = '';

  constructor(
    readonly exercise: string,
    readonly code: string,
  ) {
    this.play().catch((error: unknown) => this.end({ is_error: true, words: [causeOf(error)], lines: [] }));
  }

  enter(lines: string[]): void {
    this.typed.push(...lines);
    this.onLine?.();
  }

  stop(): void {
    if (this.isOver()) return;
    this.end({ is_error: false, words: [sentence('classroom.console.stopped')], lines: [] });
    interruptConsole();
  }

  private isOver(): boolean {
    return this.ending.value !== null;
  }

  private async play(): Promise<void> {
    let request: RunRequest = { code: this.code };
    while (!this.isOver()) {
      this.state.value = 'running';
      const reply: RunReply = await askConsole(request);
      await this.show(reply.output);
      if (reply.state === 'ended') this.end(reply.ending);
      if (this.isOver()) return;
      this.state.value = reply.state;
      this.speak();
      request = reply.state === 'running' ? {} : await this.nextLine();
    }
  }

  private async show(output: RunReply['output']): Promise<void> {
    let due = performance.now(); // pauses are added up, since a timer is late by more than a short one lasts
    for (const piece of output) {
      if (this.isOver()) return;
      if (typeof piece === 'string') {
        this.unspoken = (this.unspoken + this.screen.print(piece)).slice(-mostSpokenCharacters);
        this.drawn.value++;
      } else if ((due += 1000 * piece) > performance.now()) {
        this.state.value = 'pausing';
        await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
      }
    }
  }

  private async nextLine(): Promise<RunRequest> {
    const asked = Date.now();
    if (this.typed.length === 0) await new Promise<void>((resolve) => (this.onLine = resolve));
    const line = this.typed.shift() ?? '';
    this.screen.echo(this.state.value === 'hidden-input' ? '' : line);
    this.drawn.value++;
    return { line, waited: (Date.now() - asked) / 1000 };
  }

  /** A screen reader hears the output in one piece, since it would spell out a text that comes letter by letter. */
  private speak(ending = ''): void {
    const text = `${this.unspoken} ${ending}`.trim();
    if (text) announce(text);
    this.unspoken = '';
  }

  private end(ending: Ending): void {
    if (this.isOver()) return;
    this.ending.value = ending;
    this.state.value = 'ended';
    this.speak(say(...ending.words));
  }
}

export const lastRun = signal<Run | null>(null);

export function closeConsole(): void {
  lastRun.value?.stop();
  lastRun.value = null;
}

export function startRun(exercise: string, code: string): void {
  closeConsole();
  announce('');
  lastRun.value = new Run(exercise, code);
}
