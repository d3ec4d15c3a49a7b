import { canonicalJson, sameJson } from '../canonicalJson';
import type { FieldError } from '../errors';
import type { NameCheck } from '../names';

/** A value that is already written as the server would show it. */
export class Shown {
  constructor(readonly text: string) {}
}

function show(value: unknown): string {
  return value instanceof Shown ? value.text : canonicalJson(value);
}

/** Collects the complaints about one field and those below it, in the server's set phrases. */
export class Report {
  constructor(
    readonly errors: FieldError[] = [],
    private readonly path = '',
  ) {}

  /** The report of a child field, or of a list item. */
  at(step: string | number): Report {
    if (typeof step === 'number') return this.key(String(step));
    return new Report(this.errors, this.path === '' ? step : `${this.path}.${step}`);
  }

  /** The report of an entry in a map. */
  key(key: string): Report {
    return new Report(this.errors, `${this.path}[${key}]`);
  }

  each<Item>(items: readonly Item[] | undefined, check: (item: Item, report: Report, index: number) => void): void {
    items?.forEach((item, index) => check(item, this.at(index), index));
  }

  add(text: string, detail?: string): void {
    this.errors.push({ path: this.path, text: detail ? `${text}: ${detail}` : text });
  }

  required(detail?: string): void {
    this.add('Required value', detail);
  }

  forbidden(detail: string): void {
    this.add('Forbidden', detail);
  }

  invalid(value: unknown, detail: string): void {
    this.add(`Invalid value: ${show(value)}`, detail);
  }

  duplicate(value: unknown, detail?: string): void {
    this.add(`Duplicate value: ${show(value)}`, detail);
  }

  unsupported(value: unknown, choices: readonly string[]): void {
    this.add(`Unsupported value: ${show(value)}`, `supported values: ${choices.map(show).join(', ')}`);
  }

  // The checks below let an absent value pass, except where they say that it is required.

  oneOf(value: string | undefined, ...choices: string[]): void {
    if (value !== undefined && !choices.includes(value)) this.unsupported(value, choices);
  }

  format(value: string | undefined, check: NameCheck): void {
    if (value !== undefined) for (const problem of check(value)) this.invalid(value, problem);
  }

  requiredFormat(value: string | undefined, check?: NameCheck): void {
    if (!value) this.required();
    else if (check) this.format(value, check);
  }

  /** Complains if `seen` has the value already, and adds it. */
  unique<Value>(value: Value, seen: Set<Value>): void {
    if (seen.has(value)) this.duplicate(value);
    seen.add(value);
  }

  between(value: number | undefined, min: number, max: number): void {
    if (value !== undefined && (value < min || value > max)) {
      this.invalid(value, `must be between ${min} and ${max}, inclusive`);
    }
  }

  /** Checks the named children of `holder`, in order. */
  nonNegative<Name extends string>(holder: Partial<Record<Name, number>> | undefined, ...names: Name[]): void {
    for (const name of names) {
      if ((holder?.[name] ?? 0) < 0) this.at(name).invalid(holder?.[name], 'must be greater than or equal to 0');
    }
  }

  immutable(value: unknown, previous: unknown, shown: () => unknown = () => value): void {
    if (!sameJson(value, previous)) this.invalid(shown(), 'field is immutable');
  }
}
