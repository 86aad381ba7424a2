import { startEngine, unpack } from './module';

let ready: ReturnType<typeof startEngine> | undefined;

/** The first message holds the packed engine, and every later one is a request. */
onmessage = ({ data }: MessageEvent<string>) => {
  if (!ready) {
    ready = unpack(data).then((wasm) => startEngine(wasm, (line) => postMessage(line)));
    return;
  }
  // `reportError` raises an error event in the page, which a rejected promise alone would not.
  ready
    .then((receive) => {
      receive(data);
    })
    .catch(reportError);
};
