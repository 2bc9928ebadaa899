// An AMQP string is any bytes, and clients do put binary ids in them. So that those come out as they went in, a string
// that is not UTF-8 holds each of its high bytes as a lone surrogate, which no real text has.

const ESCAPE = 0xdc00;
const FIRST_HIGH_BYTE = 0x80;
/** Below this length a loop is quicker than a call to the decoder. */
const SHORT = 32;

const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const encoder = new TextEncoder();

const escaped = (byte: number): string => String.fromCharCode(byte < FIRST_HIGH_BYTE ? byte : ESCAPE + byte);

function shortAscii(bytes: Uint8Array, start: number, end: number): string | undefined {
  let text = '';
  for (let at = start; at < end; at++) {
    const byte = bytes[at] ?? 0;
    if (byte >= FIRST_HIGH_BYTE) return undefined;
    text += String.fromCharCode(byte);
  }
  return text;
}

/** Nothing, if the bytes are not UTF-8. */
export function utf8Of(bytes: Uint8Array): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

export function textOf(bytes: Uint8Array, start = 0, end = bytes.length): string {
  const short = end - start < SHORT ? shortAscii(bytes, start, end) : undefined;
  if (short !== undefined) return short;
  const part = bytes.subarray(start, end);
  return utf8Of(part) ?? Array.from(part, escaped).join('');
}

export function bytesOf(text: string): Uint8Array {
  if (text.isWellFormed()) return encoder.encode(text);
  return Uint8Array.from(
    Array.from(text).flatMap((char) => (char.isWellFormed() ? [...encoder.encode(char)] : char.charCodeAt(0))),
  );
}
