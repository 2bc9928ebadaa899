/** A failed assertion is Warren's bug. A client's mistake is a returned value instead. */
export function assert(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(`Assertion failed: ${message}`);
}
