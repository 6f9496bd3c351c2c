/** The fields of `after` that differ from `before`. */
export function changedFields<Value extends object>(before: Value, after: Value): Partial<Value> {
  const changes = Object.entries(after).filter(
    ([key, value]) => before[key as keyof Value] !== value,
  );
  return Object.fromEntries(changes) as Partial<Value>;
}
