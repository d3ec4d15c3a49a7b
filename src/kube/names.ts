/** The formats of names and labels. Each check returns the server's complaints, and none for a good value. */
export type NameCheck = (value: string) => string[];

const ENDS = 'must start and end with an alphanumeric character';
const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const NAME_PART = '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]';
const NAME_PART_RULE = `consist of alphanumeric characters, '-', '_' or '.', and ${ENDS}`;

export function formatCheck(rule: string, pattern: string, examples: string[], maxLength = Infinity): NameCheck {
  const regex = new RegExp(`^(?:${pattern})$`);
  const shown = examples.map((example) => `'${example}', `).join(' or ');
  return (value) => {
    const problems = value.length > maxLength ? [`must be no more than ${maxLength} characters`] : [];
    if (!regex.test(value)) problems.push(`${rule} (e.g. ${shown}regex used for validation is '${pattern}')`);
    return problems;
  };
}

export const checkSubdomain = formatCheck(
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ENDS}`,
  `${LABEL}(\\.${LABEL})*`,
  ['example.com'],
  253,
);

const checkLabelFormat = formatCheck(
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${ENDS}`,
  LABEL,
  ['my-name', '123-abc'],
  63,
);

export const checkDnsLabel: NameCheck = (value) =>
  value.includes('.') && checkSubdomain(value).length === 0
    ? [...checkLabelFormat(value).slice(0, -1), 'must not contain dots']
    : checkLabelFormat(value);

export const checkServiceName = formatCheck(
  "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
  '[a-z]([-a-z0-9]*[a-z0-9])?',
  ['my-name', 'abc-123'],
  63,
);

export const checkLabelValue = formatCheck(
  `a valid label must be an empty string or ${NAME_PART_RULE}`,
  `(${NAME_PART})?`,
  ['MyValue', 'my_value', '12345'],
  63,
);

const checkNamePart = formatCheck(`must ${NAME_PART_RULE}`, NAME_PART, ['MyName', 'my.name', '123-abc'], 63);

/** A label key: a name with an optional `example.com/` before it. */
export const checkQualifiedName: NameCheck = (value) => {
  const parts = value.split('/');
  if (parts.length > 2) {
    const rule = checkNamePart('').join('');
    return [`a qualified name ${rule} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`];
  }
  const name = parts.pop() ?? '';
  const problems = parts
    .flatMap((prefix) => (prefix === '' ? ['must be non-empty'] : checkSubdomain(prefix)))
    .map((problem) => `prefix part ${problem}`);
  if (name === '') problems.push('name part must be non-empty');
  for (const problem of checkNamePart(name)) problems.push(`name part ${problem}`);
  return problems;
};
