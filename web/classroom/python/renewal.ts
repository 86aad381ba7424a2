// Makes a used Python new again, which is far quicker than starting a worker.
//
// Python is a WebAssembly instance. It can change only its own memory and its table of JavaScript objects, unless it
// calls one of the functions that it imports. So the memory is restored, the table is compared, and the imports are
// watched. If the pupil's code calls any but the few that are listed here, the worker serves nobody else.

import type { PyodideAPI } from 'pyodide';

/** Pyodide's types leave out its emscripten module, and some of its file system. */
export type Pyodide = PyodideAPI & {
  _module: { HEAPU8: Uint8Array; HEAPU32: Uint32Array; __hiwire_get: (index: number) => unknown };
  FS: { streams: (Parameters<PyodideAPI['FS']['close']>[0] | null)[]; nextInode: number };
};

const pupilFolder = '/home/pupil';
const standardStreams = 3;
/** Memory cannot shrink, so a worker that has taken more than this is not worth keeping. */
const mostKeptBytes = 2 ** 27;

/** These imports change nothing outside Python's memory, except the current folder and the count of steps. */
const harmless =
  `_Py_CheckEmscriptenSignals_Helper _PyEM_TrampolineCall_JS emscripten_resize_heap emscripten_get_heap_max
  clock_time_get clock_res_get emscripten_date_now emscripten_get_now _tzset_js _localtime_js _gmtime_js _mktime_js
  random_get fd_fdstat_get __syscall_stat64 __syscall_lstat64 __syscall_fstat64 __syscall_newfstatat __syscall_faccessat
  __syscall_readlinkat __syscall_getcwd __syscall_chdir`.split(/\s+/);
/** These change only the open file that their first argument names. */
const reading = ['fd_read', 'fd_seek', 'fd_close', '__syscall_getdents64', '__syscall_fcntl64', '_try_fcntl64'];
const [writeAccess, create, truncate] = [0o3, 0o100, 0o1000];

function leavesNoTrace(name: string, [file, , flags]: number[]): boolean {
  if (name === '__syscall_openat') return ((flags ?? 0) & (writeAccess | create | truncate)) === 0;
  return reading.includes(name) && (file ?? 0) >= standardStreams;
}

/** Has `onTrace` called just before any import that may leave a trace outside Python's memory. */
export function watchImports(imports: WebAssembly.Imports, onTrace: () => void): void {
  for (const functions of new Set([imports.env ?? {}, imports.wasi_snapshot_preview1 ?? {}])) {
    for (const [name, real] of Object.entries(functions)) {
      if (typeof real !== 'function' || harmless.includes(name)) continue;
      const watched = (...values: number[]): unknown => {
        if (!leavesNoTrace(name, values)) onTrace();
        return Reflect.apply(real, undefined, values);
      };
      functions[name] = Object.assign(watched, real); // emscripten keeps a signature on each function
    }
  }
}

function heldObjects({ _module }: Pyodide): unknown[] {
  const objects = [];
  try {
    for (;;) objects.push(_module.__hiwire_get(objects.length));
  } catch {
    return objects; // the table has no other way to tell its length
  }
}

function removeFolder(files: Pyodide['FS'], folder: string): void {
  for (const name of files.readdir(folder).filter((name) => name !== '.' && name !== '..')) {
    const path = `${folder}/${name}`;
    if (files.isDir(files.lstat(path).mode)) removeFolder(files, path);
    else files.unlink(path);
  }
  files.rmdir(folder);
}

/** Returns a function that puts Python back as it is now, and says whether it could. */
export function remember(pyodide: Pyodide): () => boolean {
  const { FS: files, _module: module } = pyodide;
  const [memory, objects, folder, inode] = [module.HEAPU8.slice(), heldObjects(pyodide), files.cwd(), files.nextInode];
  return () => {
    const held = heldObjects(pyodide);
    const holdsOthers = held.length !== objects.length || held.some((object, i) => !Object.is(object, objects[i]));
    if (holdsOthers || module.HEAPU8.length > mostKeptBytes) return false;
    module.HEAPU8.set(memory);
    module.HEAPU8.fill(0, memory.length);
    for (const stream of files.streams.slice(standardStreams)) if (stream) files.close(stream);
    files.chdir(folder);
    if (files.analyzePath(pupilFolder).exists) removeFolder(files, pupilFolder);
    files.nextInode = inode;
    return true;
  };
}
