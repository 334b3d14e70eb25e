import { useCallback, useMemo } from 'react';
import { create } from 'zustand';

/** One thing that is selected. All of them together are the link to the app's present state. */
export interface Param<Value> {
  name: string;
  /** Gives the default for text that is absent or makes no sense. */
  read: (text: string | undefined) => Value;
  /** Gives undefined for the default, which keeps links short. */
  write: (value: Value) => string | undefined;
}

interface Params {
  texts: Record<string, string | undefined>;
  /** How many times a whole link has been restored. */
  restores: number;
}

export const useParams = create<Params>(() => ({ texts: {}, restores: 0 }));

export function getParam<Value>(param: Param<Value>): Value {
  return param.read(useParams.getState().texts[param.name]);
}

export function setParam<Value>(param: Param<Value>, value: Value): void {
  const { texts } = useParams.getState();
  const text = param.write(value);
  if (text !== texts[param.name]) useParams.setState({ texts: { ...texts, [param.name]: text } });
}

/** Declare the param outside the component; its value then keeps its identity until it changes. */
export function useParam<Value>(param: Param<Value>): [Value, (value: Value) => void] {
  const text = useParams((state) => state.texts[param.name]);
  const value = useMemo(() => param.read(text), [param, text]);
  return [value, useCallback((next: Value) => setParam(param, next), [param])];
}

export function currentLink(): string {
  const set = Object.entries(useParams.getState().texts).filter(([, text]) => text !== undefined);
  // Commas and colons are legal in a fragment, and coordinates and times read better with them.
  return String(new URLSearchParams(set as string[][])).replaceAll(/%2C|%3A/g, decodeURIComponent);
}

export function restoreLink(link: string): void {
  const texts = Object.fromEntries(new URLSearchParams(link));
  useParams.setState(({ restores }) => ({ texts, restores: restores + 1 }));
}
