const TRUE = /^(y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/;
const FALSE = /^(n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/;
const NULL = /^(|~|null|Null|NULL)$/;

/**
 * What unquoted text means to kubectl, whose YAML is mostly version 1.1: `yes` is true, `010` is 8 and `1e3` is 1000,
 * but dates and `1:30` stay strings.
 */
export function resolvePlain(text: string): string | number | boolean | null {
  if (!/^[-+.\d]/.test(text)) return TRUE.test(text) || (FALSE.test(text) ? false : NULL.test(text) ? null : text);
  if (/^[-+]?\.(inf|Inf|INF)$/.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  if (/^\.(nan|NaN|NAN)$/.test(text)) return NaN;

  const digits = text.replaceAll('_', '').replace(/^[-+]/, '');
  const isNumber = /^(0x[\da-f]+|0o[0-7]+|0b[01]+|(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?)$/i.test(digits);
  const size = /^0[0-7]+$/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
  if (!isNumber || !Number.isFinite(size)) return text;
  return text.startsWith('-') ? 0 - size : size;
}

/** Whether YAML's punctuation lets this stand without quotes as a value in a block. */
export function canBePlain(text: string): boolean {
  return !/^[\s#,[\]{}&*!|>'"%@`]|^[-?:]( |$)|^(---|\.\.\.)|:( |$)| #| $/.test(text);
}
