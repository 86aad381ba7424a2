// What passes between the grader's worker and the worker of one Python.

export interface Materials {
  interpreter: WebAssembly.Module;
  /** The standard library's zip. */
  library: ArrayBuffer;
  /** The harness's files, by their paths. */
  harness: Record<string, string>;
  /** The memory of a Python that has only imported the harness. Without it, the worker starts one and sends that. */
  snapshot?: Uint8Array;
}

export type Tidings =
  | { kind: 'ready'; snapshot?: Uint8Array }
  | { kind: 'answer'; line: string }
  /** If nothing more comes for far longer than `seconds`, Python is stuck where the harness cannot stop it. */
  | { kind: 'alive'; seconds: number; call: number }
  | { kind: 'dead'; call: number };
