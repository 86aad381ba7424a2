// Loads the WebAssembly module that is built from apps/wasm/engine.cpp.

interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  reserve: (length: number) => number;
  receive: () => void;
}

/** Decodes the engine's module, which the page holds gzipped and in base 64. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Response(bytes).body; // a Response's stream starts faster than a Blob's
  return new Response(stream?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** Starts the engine, and returns a function that sends it a request. `send` receives each line that it writes. */
export async function startEngine(wasm: BufferSource, send: (line: string) => void): Promise<(line: string) => void> {
  // WebAssembly passes addresses as signed numbers. The view is made anew each time, because the memory's buffer is
  // replaced whenever it grows.
  const bytes = (address: number, length: number): Uint8Array =>
    new Uint8Array(engine.memory.buffer, address >>> 0, length);
  const unavailable = (): never => {
    throw new Error('The engine failed.');
  };
  const { instance } = await WebAssembly.instantiate(wasm, {
    host: {
      send: (address: number, length: number) => {
        send(new TextDecoder().decode(bytes(address, length)));
      },
      random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    },
    env: { emscripten_notify_memory_growth: () => undefined },
    // The C library imports these system calls, but uses them only when it aborts.
    wasi_snapshot_preview1: new Proxy({}, { get: () => unavailable }),
  });
  const engine = instance.exports as unknown as Exports;
  engine._initialize();
  return (line) => {
    const encoded = new TextEncoder().encode(line);
    bytes(engine.reserve(encoded.length), encoded.length).set(encoded);
    engine.receive();
  };
}
