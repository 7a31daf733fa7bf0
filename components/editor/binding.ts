/** A value, how to change it, and the place by which a problem names it. */
export interface Binding<T> {
  place: string;
  value: T;
  onChange: (value: T) => void;
}

/** `const field = fieldsOf(draft)`, then `<TextField {...field("title")} />`. */
export function fieldsOf<T extends object>({
  place,
  value,
  onChange,
}: Binding<T>): <K extends keyof T & string>(key: K) => Binding<T[K]> {
  return (key) => ({
    place: place ? `${place}.${key}` : key,
    value: value[key],
    onChange: (next) => onChange({ ...value, [key]: next }),
  });
}

/** For a field in which empty text means null. */
export function optional({ place, value, onChange }: Binding<string | null>): Binding<string> {
  return { place, value: value ?? "", onChange: (next) => onChange(next === "" ? null : next) };
}
