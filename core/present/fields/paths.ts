import { isObject } from '../../formats/json';
import type { Field, ListField, Path } from './field';

export function valueAt(item: unknown, [step, ...rest]: Path): unknown {
  if (step === undefined) return item;
  if (typeof item !== 'object' || item === null || !Object.hasOwn(item, step)) return undefined;
  return valueAt(Reflect.get(item, step), rest);
}

/** A copy with one value changed, or removed if it is `undefined`. What is not on the path is shared. */
export function withValue(item: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const child = withValue(valueAt(item, [step]), rest, value);
  if (Array.isArray(item))
    return child === undefined ? item.toSpliced(Number(step), 1) : item.with(Number(step), child);
  const fields = Object.entries({ ...(isObject(item) && item), [step]: child });
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined));
}

/** Whether there is anything to see in a field. */
export function isSet(item: unknown, field: Field | ListField): boolean {
  const value = valueAt(item, field.path);
  if (typeof value !== 'object' || value === null) return value !== undefined && value !== false;
  const except = 'control' in field && field.control.kind === 'table' ? field.control.except : undefined;
  return Object.keys(value).some((name) => !except?.includes(name));
}
