/** The fields of `after` that differ from `before`. */
export function changedFields<Value extends object>(before: Value, after: Value): Partial<Value> {
  const changes = Object.entries(after).filter(
    ([key, value]) => before[key as keyof Value] !== value,
  );
  return Object.fromEntries(changes) as Partial<Value>;
}

/** Gives `value` itself if the fields change nothing. */
export function withFields<Value extends object>(value: Value, fields: Partial<Value>): Value {
  const changes = changedFields(value, fields as Value);
  return Object.keys(changes).length > 0 ? { ...value, ...changes } : value;
}
