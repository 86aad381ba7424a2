// Limits on memory and files, like those that the system sets for a process. Without them, one pupil's program could
// take the whole tab down.

import type { PyodideAPI } from 'pyodide';

const mostMemoryBytes = 2 ** 29;
const mostWrittenBytes = 2 ** 26;
const pageBytes = 2 ** 16;

/**
 * Limits Python's memory, beyond which it raises MemoryError. Returns a function that sets the limit so as to leave room
 * for the request that holds all the pupil's files.
 */
export function limitMemory(): (request: Uint8Array) => void {
  const copiesOfRequest = 5;
  let most = mostMemoryBytes;
  const memories = WebAssembly.Memory.prototype;
  const grow = Reflect.get(memories, 'grow');
  memories.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * pageBytes > most) throw new RangeError();
    return grow.call(this, pages);
  };
  return (request) => (most = mostMemoryBytes + copiesOfRequest * request.length);
}

/**
 * Limits what Python may write to files, which also live in the browser's memory. Beyond that, it raises OSError.
 * Returns a function that starts the count again.
 */
export function limitFiles({ FS, ERRNO_CODES }: PyodideAPI): () => void {
  const write = FS.write.bind(FS);
  let written = 0;
  FS.write = (stream, buffer, offset, length, ...others) => {
    written += length;
    if (written > mostWrittenBytes) throw new FS.ErrnoError(ERRNO_CODES.EFBIG ?? 0);
    return write(stream, buffer, offset, length, ...others);
  };
  return () => void (written = 0);
}
