/** A command's arguments as text to show. */

export function commandLine(argv: readonly string[]): string {
  const quote = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
  return ['kubectl', ...argv].map(quote).join(' ');
}

const LABEL_LENGTH = 28;

/**
 * The verb and the one argument that tells most: `set image 1.28`, `scale 20`, `rollout undo`, `drain node-2`.
 * Among `several` workloads, a scale also says which.
 */
export function commandLabel(argv: readonly string[], several: boolean): string {
  const words = argv.filter(
    (word, index) => !word.startsWith('-') && !/^(-n|--namespace|-p|-l)$/.test(argv[index - 1] ?? ''),
  );
  const [verb = '', second = '', ...rest] = words;
  const flag = (name: string): string => argv.find((word) => word.startsWith(`--${name}=`))?.replace(/^.*=/, '') ?? '';
  const last = rest.at(-1) ?? '';
  const parts = new Map([
    ['set', [second, last.replace(second === 'image' ? /^.*[=:]/ : /^.*,/, '')]],
    ['rollout', [second, flag('to-revision')]],
    ['scale', [several ? (last || second).replace(/^.*\//, '') : '', flag('replicas')]],
    ['patch', [patchedField(argv) ?? second]],
    ['create', second.endsWith('/eviction') ? ['eviction'] : [second, rest[0]]],
  ]).get(verb) ?? [second, second === 'pod' ? rest[0]?.replace(/^.*-(?=\w{5}$)/, '') : ''];
  const label = [verb, ...parts].filter(Boolean).join(' ');
  return label.length > LABEL_LENGTH ? `${label.slice(0, LABEL_LENGTH - 1)}…` : label;
}

/** The innermost field of a patch, as `partition=0`. */
function patchedField(argv: readonly string[]): string | undefined {
  const [, field, value] = /"(\w+)": ?"?([\w%]+)"?}+$/.exec(argv[argv.indexOf('-p') + 1]?.slice(-100) ?? '') ?? [];
  return field && `${field}=${value}`;
}
