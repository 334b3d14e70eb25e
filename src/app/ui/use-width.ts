import { useCallback, useState, type RefCallback } from 'react';

/** A ref, and the width of the element that gets it; 0 until it is known. */
export function useWidth<Target extends Element>(): [RefCallback<Target>, number] {
  const [width, setWidth] = useState(0);
  const ref = useCallback((element: Target) => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}
