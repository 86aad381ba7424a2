// A minimal W3C WebDriver client, with just enough to play by the keyboard.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

export interface Driver {
  program: string;
  options: string[];
  capabilities: object;
}

/** This timeout is far longer than any real wait, so that a busy machine does not fail a test. */
const patienceMs = 60_000;
const [enterKey, controlKey] = ['\uE007', '\uE009'];

const down = (value: string): object => ({ type: 'keyDown', value });
const up = (value: string): object => ({ type: 'keyUp', value });

/** Repeats `attempt` until it no longer throws, or else throws what it threw last. */
export async function eventually<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function call<T>(method: string, address: string, body?: object): Promise<T> {
  const signal = AbortSignal.timeout(2 * patienceMs);
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(address, { method, signal, headers, body: body ? JSON.stringify(body) : null });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${method} ${address}: ${JSON.stringify(value)}`);
  return value;
}

export class Browser {
  constructor(private readonly session: string) {}

  async open(url: string): Promise<void> {
    await call('POST', `${this.session}/url`, { url });
  }

  async reload(): Promise<void> {
    await call('POST', `${this.session}/refresh`, {});
  }

  /** Presses real keys, wherever the focus is. A line's end is Enter. */
  type(text: string): Promise<void> {
    return this.act(Array.from(text.replaceAll('\n', enterKey)).flatMap((key) => [down(key), up(key)]));
  }

  selectAll(): Promise<void> {
    return this.act([down(controlKey), down('a'), up('a'), up(controlKey)]);
  }

  private async act(actions: object[]): Promise<void> {
    await call('POST', `${this.session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** Calls `action` in the page, where it sees nothing of this program but its argument. */
  run<T>(action: (argument: string) => T, argument = ''): Promise<T> {
    const script = `return (${action.toString()})(...arguments)`;
    return call('POST', `${this.session}/execute/sync`, { script, args: [argument] });
  }
}

/** Starts the driver and its browser, and ends both however `use` ends. */
export async function withBrowser(driver: Driver, use: (browser: Browser) => Promise<void>): Promise<void> {
  const port = await freePort();
  const server = spawn(driver.program, ['--host=127.0.0.1', `--port=${port}`, ...driver.options], {
    env: { ...process.env, LANGUAGE: 'en', LC_ALL: 'C.UTF-8' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await once(server, 'spawn');
  try {
    const address = `http://127.0.0.1:${port}`;
    await eventually(() => call('GET', `${address}/status`));
    const { sessionId } = await call<{ sessionId: string }>('POST', `${address}/session`, {
      capabilities: { alwaysMatch: driver.capabilities },
    });
    const session = `${address}/session/${sessionId}`;
    await use(new Browser(session)).finally(() => call('DELETE', session));
  } finally {
    server.kill();
  }
}
