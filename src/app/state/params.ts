import { createContext, use, useCallback, useMemo } from 'react';
import { create } from 'zustand';

/** One thing that is selected. All of them together are the link to the app's present state. */
export interface Param<Value> {
  name: string;
  /** Gives the default for text that is absent or makes no sense. */
  read: (text: string | undefined) => Value;
  /** Gives undefined for the default, which keeps links short. */
  write: (value: Value) => string | undefined;
}

/** Params as a link has them, by name. */
export type Texts = Record<string, string | undefined>;

interface Params {
  texts: Texts;
  /** How many times a whole link has been restored. */
  restores: number;
}

export const useParams = create<Params>(() => ({ texts: {}, restores: 0 }));

/**
 * Round a view that is being prepared out of sight, the params of its own link. Such a view computes its results
 * but touches neither the map nor the address.
 */
export const Backstage = createContext<Texts | undefined>(undefined);

export const useOnStage = (): boolean => use(Backstage) === undefined;

export const textsOf = (link: string): Texts => Object.fromEntries(new URLSearchParams(link));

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
  const backstage = use(Backstage);
  const text = useParams((state) => (backstage ?? state.texts)[param.name]);
  const value = useMemo(() => param.read(text), [param, text]);
  return [
    value,
    useCallback((next: Value) => (backstage ? undefined : setParam(param, next)), [param, backstage]),
  ];
}

export function linkOf(texts: Texts): string {
  const set = Object.entries(texts).filter(([, text]) => text !== undefined);
  // Commas and colons are legal in a fragment, and coordinates and times read better with them.
  return String(new URLSearchParams(set as string[][])).replaceAll(/%2C|%3A/g, decodeURIComponent);
}

export function restoreLink(link: string): void {
  useParams.setState(({ restores }) => ({ texts: textsOf(link), restores: restores + 1 }));
}
