/** Amounts such as `250m` and `1.5Gi`. */
const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY_SUFFIXES = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const QUANTITY = /^([-+]?)(\d{0,40})(?:\.(\d{0,40}))?(?:([KMGTPE]i)|[eE]([-+]?\d{1,3})|([numkMGTPE]?))$/;
const NANOS_PER_UNIT = 1_000_000_000n;

type Format = 'decimal' | 'binary' | 'exponent';

/** Whole billionths, the finest amount that the server keeps; it rounds anything finer up. */
function readQuantity(value: string | number): { nanos: bigint; format: Format } | undefined {
  const text = String(value).trim();
  const match = text === '' ? null : QUANTITY.exec(text);
  if (!match) return undefined;
  const [, sign, whole = '', fraction = '', binary, exponent, decimal = ''] = match;
  const tens = exponent ? Number(exponent) + 9 : 3 * DECIMAL_SUFFIXES.indexOf(decimal);
  const scale = tens - fraction.length;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY_SUFFIXES.indexOf(binary ?? ''));
  const power = 10n ** BigInt(Math.abs(scale));
  const nanos = scale >= 0 ? digits * power : (digits + power - 1n) / power;
  return { nanos: sign === '-' ? -nanos : nanos, format: binary ? 'binary' : exponent ? 'exponent' : 'decimal' };
}

/** The largest suffix that leaves a whole number. */
function writeQuantity(nanos: bigint, format: Format): string {
  if (nanos === 0n) return '0';
  const units = nanos / NANOS_PER_UNIT;
  const binary = format === 'binary' && nanos % NANOS_PER_UNIT === 0n && (units >= 1024n || units <= -1024n);
  const [base, suffixes] = binary ? [1024n, BINARY_SUFFIXES] : [1000n, DECIMAL_SUFFIXES];
  let digits = binary ? units : nanos;
  let step = 0;
  for (; digits % base === 0n && (format === 'exponent' || step < suffixes.length - 1); step++) digits /= base;
  return format === 'exponent' && step !== 3 ? `${digits}e${3 * step - 9}` : `${digits}${suffixes[step]}`;
}

/** Wraps a reading in a cache: the few quantities of a template are read again for each of its Pods. */
function cached<Result>(read: (value: string | number) => Result): (value: string | number) => Result {
  const results = new Map<string | number, Result>();
  return (value) => {
    const known = results.get(value);
    if (known !== undefined) return known;
    if (results.size >= 1_000) results.clear();
    const result = read(value);
    results.set(value, result);
    return result;
  };
}

/** Cores, bytes or a count. NaN if `value` is not a quantity. */
export const parseQuantity: (value: string | number) => number = cached((value) => {
  const quantity = readQuantity(value);
  return quantity ? Number(`${quantity.nanos}e-9`) : NaN;
});

/** As the server stores it: `0.5` is `500m`, and `1024Mi` is `1Gi`. Text that is not a quantity comes back as it is. */
export const canonicalQuantity: (value: string | number) => string = cached((value) => {
  const quantity = readQuantity(value);
  return quantity ? writeQuantity(quantity.nanos, quantity.format) : String(value);
});

export function formatQuantity(amount: number, format: 'decimal' | 'binary'): string {
  // Nine decimals also drop the noise of sums such as 0.1 + 0.2.
  return writeQuantity(readQuantity(amount.toFixed(9))?.nanos ?? 0n, format);
}
