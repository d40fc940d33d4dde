/** Protobuf makes every message field optional. This is for the ones that a sender must set. */
export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`Malformed message: ${what} is missing`);
  return value;
}
