const encoder = new TextEncoder();

/** Below this length a loop is quicker than a call to the encoder. */
const SHORT = 200;

/**
 * A byte for each character of a text, at most 255, written into `spare` if that is large enough.
 * Separators and digits are found faster among bytes than in a string. A zero follows the last.
 */
export function codesOf(text: string, spare: Uint8Array): Uint8Array {
  const codes = spare.length > text.length ? spare : new Uint8Array(2 * text.length + 1);
  const encoded = text.length > SHORT ? encoder.encodeInto(text, codes) : undefined;
  if (encoded?.read !== text.length || encoded.written !== text.length) {
    for (let at = 0; at < text.length; at++) codes[at] = Math.min(text.charCodeAt(at), 255);
  }
  codes[text.length] = 0;
  return codes;
}
