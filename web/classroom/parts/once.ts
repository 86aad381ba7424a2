import { useRef } from 'preact/hooks';

/** Wraps some work so that a second press, while it is under way, joins it instead of doing it again. */
export function useOnce(work: () => Promise<void>): () => Promise<void> {
  const underWay = useRef<Promise<void> | null>(null);
  return () => (underWay.current ??= work().finally(() => (underWay.current = null)));
}
